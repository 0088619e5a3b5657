# The full image has the compiler that better-sqlite3 needs where it has no prebuilt binary.
FROM node:24-bookworm AS build
WORKDIR /app
COPY . .
RUN npm ci && npm prune --omit=dev --ignore-scripts

FROM node:24-bookworm-slim
# Optional programs. Add chromium for agents that use a browser.
ARG PROGRAMS="git ffmpeg espeak-ng"
RUN apt-get update \
  && apt-get install -y --no-install-recommends ca-certificates $PROGRAMS \
  && rm -rf /var/lib/apt/lists/* \
  && install -d -o node -g node -m 700 /data \
  && ln -s /app/dist/retinue.js /usr/local/bin/retinue
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY --from=build /app/locales locales
COPY --from=build /app/templates templates

USER node
ENV RETINUE_HOME=/data RETINUE_HOST=0.0.0.0 RETINUE_PORT=7420
VOLUME /data
EXPOSE 7420
HEALTHCHECK --interval=1m CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.RETINUE_PORT}/health`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["retinue"]
CMD ["start"]
