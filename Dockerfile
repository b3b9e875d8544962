FROM node:22-slim AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts
COPY . .
RUN npm run build && npm prune --omit=dev --ignore-scripts

FROM node:22-slim
ENV NODE_ENV=production HOST=0.0.0.0 ROPELINE_DATA_DIR=/data
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist/apps dist/apps
RUN ln -s /app/dist/apps/cli/main.mjs /usr/local/bin/ropeline && install -d -o node -g node /data
USER node
EXPOSE 3000
HEALTHCHECK --interval=5s --start-period=30s \
  CMD ["node", "-e", "fetch('http://127.0.0.1:3000/ready').then((reply) => process.exit(reply.ok ? 0 : 1))"]
CMD ["ropeline", "serve"]
