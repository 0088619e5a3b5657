# docker compose run --rm retinue setup
# docker compose up -d                     (or, with Signal: docker compose --profile signal up -d)
services:
  retinue:
    build: .
    init: true
    restart: unless-stopped
    environment:
      TZ: ${TZ:-UTC}
      RETINUE_PUBLIC_URL: ${RETINUE_PUBLIC_URL:-http://localhost:7420}
    ports:
      - 127.0.0.1:7420:7420
    volumes:
      - data:/data
    networks: [default, signal]
    logging: &logging
      driver: local

  # It has no password, so it publishes no port. Retinue alone shares its network, and reaches it at http://signal:8080.
  signal:
    image: bbernhard/signal-cli-rest-api
    profiles: [signal]
    restart: unless-stopped
    environment:
      MODE: native
    volumes:
      - signal:/home/.local/share/signal-cli
    networks: [signal]
    logging: *logging

networks:
  signal:

volumes:
  data:
  signal:
