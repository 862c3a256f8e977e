# From the site's own repository. The package's name in Red Hat's family, then in Debian's.
install-package:
  - { is: "yum install -y {{1}}", site: { os: rhel } }
  - { is: "apt-get install -y {{2}}", site: { os: debian } }
  - { is: "zypper install -y {{1}}", when: { os: suse } }

# From the files in the current folder.
install-files:
  - { is: "yum --disablerepo='*' localinstall ./*.rpm", site: { os: rhel } }
  - { is: apt-get install ./*.deb, site: { os: debian } }
  - { is: zypper --no-refresh install ./*.rpm, when: { os: suse } }

package-version:
  - { is: "rpm -q {{1}}", site: { os: rhel } }
  - { is: "dpkg-query -W {{1}}", site: { os: debian } }
  - { is: "rpm -q {{1}}", when: { os: suse } }

# A port and its protocol. firewalld gets the rule twice, since a reload would drop the cluster's own rules.
open-port:
  - { is: "{{>firewalld --add-port={{1}}/{{2}}}}", site: { os: rhel } }
  - { is: "ufw allow {{1}}/{{2}}", site: { os: debian } }
  - { is: "{{>firewalld --add-port={{1}}/{{2}}}}", when: { os: suse } }

firewalld:
  - is: "firewall-cmd {{1}} && firewall-cmd --permanent {{1}}"

firewall-rules:
  - { is: firewall-cmd --list-all, site: { os: rhel } }
  - { is: ufw status verbose, site: { os: debian } }
  - { is: firewall-cmd --list-all, when: { os: suse } }

# Debian's unit answers to chronyd too, but only while it is enabled.
chrony-unit:
  - { is: chronyd, site: { os: rhel } }
  - { is: chrony, site: { os: debian } }
  - { is: chronyd, when: { os: suse } }

sshd-unit:
  - { is: sshd, site: { os: rhel } }
  - { is: ssh, site: { os: debian } }
  - { is: sshd, when: { os: suse } }

# Adds a CA to the system's store.
trust-ca:
  - is: openssl x509 -in "${CA_FILE:?}" >> /etc/pki/ca-trust/source/anchors/registry-ca.crt && update-ca-trust
    site: { os: rhel }
  - is: openssl x509 -in "${CA_FILE:?}" >> /usr/local/share/ca-certificates/registry-ca.crt && update-ca-certificates
    site: { os: debian }
  - is: openssl x509 -in "${CA_FILE:?}" >> /etc/pki/trust/anchors/registry-ca.crt && update-ca-certificates
    when: { os: suse }
