# A pod's image is in a registry that speaks plain HTTP. Docker's settings name no registry.
# sites: docker
# expect: image.registry-plain-http confirmed
# fix: image.registry-plain-http
collect_on=(master1 node1)

inject() { keep_settings node1 && deploy_from_registry; }
recovered() { await_pull; }
undo() { restore_settings node1 && on node1 systemctl reload-or-restart "$RUNTIME"; }
