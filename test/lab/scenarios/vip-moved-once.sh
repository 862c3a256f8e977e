# keepalived is restarted on master1, so the virtual IP moves to master2 and back. That is what it is for.
# expect: nothing
collect_on=(master1 master2)

inject() {
  on master1 systemctl stop keepalived
  wait_until 30 holds_vip master2
  on master1 systemctl start keepalived
  await_health
}
