# A firewall on master2 drops VRRP, so it holds the virtual IP together with master1.
# expect: controlplane.vip-split-brain
collect_on=(master1 master2)

inject() {
  drop_packets master2 'ip protocol vrrp drop'
  wait_until 30 holds_vip master2
}

undo() { pass_packets master2; }
