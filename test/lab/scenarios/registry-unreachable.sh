# Nothing listens where an image's registry should be.
# expect: image.registry-unreachable
collect_on=(master2 node1 node2)

inject() {
  IMAGE=$NET.1:5000/shop/search:1.0 deployment search "$IDLE" | apply catalog
  await_event catalog 'connection refused'
}
