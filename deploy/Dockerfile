# From the project's root: docker build -f deploy/Dockerfile -t vocab-owl .
FROM python:3.12-slim-bookworm AS build
# A package mirror, where the usual index is slow or blocked: --build-arg PIP_INDEX_URL=…
ARG PIP_INDEX_URL
WORKDIR /source
COPY . .
RUN python -m venv /opt/vocab-owl \
    && /opt/vocab-owl/bin/pip install --no-cache-dir --constraint constraints.txt '.[voice,postgres]'

FROM python:3.12-slim-bookworm
COPY --from=build /opt/vocab-owl /opt/vocab-owl
RUN useradd --uid 10001 --home-dir /data owl && install -d -o owl -g owl -m 700 /data
# This moves the default. OWL_DATA_DIR would be undone by its empty line in an env file.
ENV PATH=/opt/vocab-owl/bin:$PATH XDG_DATA_HOME=/data
USER 10001
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=60s --timeout=20s --start-period=60s CMD ["vocab-owl", "health"]
ENTRYPOINT ["vocab-owl"]
CMD ["run"]
