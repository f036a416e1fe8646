# Only what `make` needs in order to install the rest by itself.
FROM debian:12
COPY --from=mambaorg/micromamba:latest /bin/micromamba /usr/local/bin/
RUN apt-get update && apt-get install -y --no-install-recommends ca-certificates git make \
    && git config --system safe.directory '*'
ENV LANG=C.UTF-8
