# master1's VRRP adverts get lost again and again, so master2 keeps taking the virtual IP and giving it back.
# expect: controlplane.vip-flapping
collect_on=(master1 master2)

inject() {
  for _ in 1 2 3 4 5 6; do
    drop_packets master2 'ip protocol vrrp drop'
    wait_until 30 holds_vip master2
    pass_packets master2
    wait_until 30 not holds_vip master2
  done
}
