# The full image has the compiler that better-sqlite3 needs where it has no prebuilt binary.
FROM node:24-bookworm AS build
WORKDIR /app
COPY . .
# What is packed is what the program needs, so the image takes its list of files from package.json too.
RUN npm ci && npm pack --ignore-scripts && tar xzf retinue-*.tgz \
  && npm prune --omit=dev --ignore-scripts && mv node_modules package/

FROM node:24-bookworm-slim
# Optional programs. Add chromium for agents that use a browser.
ARG PROGRAMS="git ffmpeg espeak-ng"
RUN apt-get update \
  && apt-get install -y --no-install-recommends ca-certificates $PROGRAMS \
  && rm -rf /var/lib/apt/lists/* \
  && install -d -o node -g node -m 700 /data \
  && ln -s /app/dist/retinue.js /usr/local/bin/retinue
WORKDIR /app
COPY --from=build /app/package ./

USER node
ENV RETINUE_HOME=/data RETINUE_HOST=0.0.0.0 RETINUE_PORT=7420
VOLUME /data
EXPOSE 7420
HEALTHCHECK --interval=1m CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.RETINUE_PORT}/health`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["retinue"]
CMD ["start"]
