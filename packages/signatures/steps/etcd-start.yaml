# The signature gives the text, and the host where it knows one.
- command: systemctl start --no-block etcd
  site: { etcdSetup: env-file }
- command: systemctl start kubelet
  site: { etcdSetup: manifest }
- command: systemctl start --no-block etcd
  when: { etcdSetup: unit-flags }
- command: systemctl start --no-block k3s
  when: { etcdSetup: k3s }
- command: systemctl start --no-block rke2-server
  when: { etcdSetup: rke2 }
