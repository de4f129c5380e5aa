FROM node:22-bookworm-slim AS build
WORKDIR /warclerk
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts
COPY . .
RUN npm run build && npm prune --omit=dev --ignore-scripts

FROM node:22-bookworm-slim
COPY --from=build /warclerk/package.json /warclerk/
COPY --from=build /warclerk/node_modules /warclerk/node_modules
COPY --from=build /warclerk/dist /warclerk/dist
RUN chmod +x /warclerk/dist/node/warclerk.js \
  && ln -s /warclerk/dist/node/warclerk.js /usr/local/bin/warclerk \
  && install -d -o node -g node -m 700 /club/data

# Every command finds the data folder from here.
WORKDIR /club
USER node
VOLUME /club/data
EXPOSE 4040
HEALTHCHECK CMD ["node", "-e", "fetch('http://127.0.0.1:4040/healthz').then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["warclerk"]
CMD ["serve", "--host", "0.0.0.0"]
