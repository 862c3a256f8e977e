# No fault. Run first, its journals hold all the noise of a cluster's start.
# expect: nothing
collect_on=(master1 master2 master3 node1 node2)

inject() { :; }
