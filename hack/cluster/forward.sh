# shellcheck shell=bash
# Ways into the node's network, from 127.0.0.1 only.

# forward_address IP PORT prints the local port. Asking again gives the same one.
forward_address() {
  local log=$STATE/forwards/$1-$2 pid
  pid=$(node_pid)
  if ! grep -qs 'listening on' "$log"; then
    private_dir "$STATE/forwards"
    # The listener is in this machine's network but among the node's processes, so it ends with the node.
    nsenter --target "$pid" --pid setsid --fork socat -d -d TCP4-LISTEN:0,bind=127.0.0.1,fork,backlog=256,nodelay \
      "EXEC:nsenter --target $pid --net socat STDIO TCP4\\:$1\\:$2\\,nodelay,nofork" </dev/null >"$log" 2>&1 9>&-
    retry 10 grep -q 'listening on' "$log" || die "could not forward to $1:$2: $(cat "$log")"
  fi
  sed -n '/listening on/{s/.*://p;q}' "$log"
}

# forward_service NAMESPACE SERVICE PORT
forward_service() {
  local service ip ports
  service=$(kube get service --namespace "$1" "$2" --output 'jsonpath={.spec.clusterIP} {.spec.ports[*].port}')
  read -r ip ports <<<"$service"
  [[ $ip =~ ^[0-9.]+$ ]] || die "Service $1/$2 has no cluster IP to forward to"
  [[ $3 =~ ^[0-9]+$ && " $ports " == *" $3 "* ]] || die "Service $1/$2 has no port $3; it has: $ports"
  locked "forward-$CLUSTER" forward_address "$ip" "$3"
}
