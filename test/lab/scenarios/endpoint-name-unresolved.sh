# master2's /etc/hosts has lost the name of the control-plane endpoint.
# expect: controlplane.endpoint-name-unresolved

inject() { on master2 sed -i "s/^$VIP /#&/" /etc/hosts; }

undo() { on master2 sed -i 's/^#//' /etc/hosts; }
