# shellcheck shell=bash
# A real registry on the switch, which speaks plain HTTP.

REGISTRY=$NET.1:5000

start_registry() {
  printf '%s\n' 'version: 0.1' 'storage: {filesystem: {rootdirectory: /var/lib/registry}}' 'http: {addr: ":5000"}' | put switch /etc/registry.yml
  start_service switch registry Registry /usr/bin/docker-registry serve /etc/registry.yml
  wait_until 60 on switch curl -fs "http://$REGISTRY/v2/"
}

upload_blob() { # upload_blob REPOSITORY FILE MEDIA_TYPE; prints its descriptor
  local digest place
  digest=sha256:$(sha256sum <"$2" | cut -c1-64)
  place=$(on switch curl -fsX POST -w '%header{location}' "http://$REGISTRY/v2/$1/blobs/uploads/")
  on switch curl -fsT - "$place&digest=$digest" <"$2"
  echo "{\"mediaType\": \"application/vnd.docker.$3\", \"size\": $(stat -c %s "$2"), \"digest\": \"$digest\"}"
}

push_busybox() { # push_busybox REPOSITORY TAG
  local type=application/vnd.docker.distribution.manifest.v2+json config layer
  tar -xOf "$IMAGES/busybox.tar" config.json >"$STATE/config.json"
  tar -xOf "$IMAGES/busybox.tar" layer.tar | gzip -1 >"$STATE/layer.tgz"
  config=$(upload_blob "$1" "$STATE/config.json" container.image.v1+json)
  layer=$(upload_blob "$1" "$STATE/layer.tgz" image.rootfs.diff.tar.gzip)
  on switch curl -fsX PUT -H "Content-Type: $type" "http://$REGISTRY/v2/$1/manifests/$2" \
    -d "{\"schemaVersion\": 2, \"mediaType\": \"$type\", \"config\": $config, \"layers\": [$layer]}"
}

# The tag is new each time, so that no node has the image.
deploy_from_registry() {
  local tag=1.$EPOCHSECONDS
  start_registry
  push_busybox shop/search "$tag"
  IMAGE=$REGISTRY/shop/search:$tag deployment search "$IDLE" | apply catalog
  await_event catalog 'HTTP response to HTTPS client'
}

# The kubelet's back-off grows to five minutes.
await_pull() { wait_until 330 prints ' Running ' kubectl -n catalog get pods; }
