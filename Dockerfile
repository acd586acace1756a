# Untested: no Docker engine has built this file. docs/deployment.md says what has been checked.
FROM node:22-bookworm-slim AS build
WORKDIR /source
COPY package.json package-lock.json .npmrc ./
RUN npm ci --include=dev --include=optional --ignore-scripts --no-audit --no-fund
COPY . .
# Packing builds, and picks the files that ship. The lockfile goes with them, so that the tested versions run.
RUN npm pack --pack-destination /tmp \
  && mkdir /app \
  && tar -xzf /tmp/obligo-*.tgz -C /app --strip-components=1 \
  && cp package-lock.json .npmrc /app
WORKDIR /app
RUN npm ci --omit=dev --ignore-scripts --no-audit --no-fund

FROM node:22-bookworm-slim
COPY --from=build --chown=node:node /app /app
RUN ln -s /app/bin/obligo.mjs /usr/local/bin/obligo && install -d -o node -g node -m 700 /data
USER node
WORKDIR /data
ENV HOST=0.0.0.0 PORT=4280 OBLIGO_DATA_DIR=/data
VOLUME /data
EXPOSE 4280
HEALTHCHECK --start-period=60s CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/api/v1/health`).then((reply) => process.exit(reply.ok ? 0 : 1))"]
ENTRYPOINT ["obligo"]
CMD ["serve"]
