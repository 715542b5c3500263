#!/usr/bin/env bash
# Runs a command against a Ray cluster of two nodes, in network namespaces that are joined only to each other.
# Call it inside new network and process namespaces, so that all of it ends with it. Writing a line to the pipe
# $HOME/lose kills the second node.
set -euo pipefail
export RAY_USAGE_STATS_ENABLED=0 RAY_ENABLE_UV_RUN_RUNTIME_ENV=0
echo '{}' >"$HOME/ray_bootstrap_config.yaml" # Without it, Ray asks the clouds' metadata addresses where it is.
options=(--num-cpus 1 --num-gpus 0 --object-store-memory 100000000 --disable-usage-stats)

ip link set lo up
ip address add 10.77.0.1/32 dev lo # The link goes with the second node, and the head must keep its address.
ip link add first type veth peer name second
ip address add 10.77.0.1/24 dev first
ip link set first up
ray get-auth-token --generate >/dev/null # Both nodes and the command read it from the one home.
ray start --head --node-ip-address 10.77.0.1 --include-dashboard false --temp-dir "$RAY_TMPDIR" "${options[@]}" >&2

mkfifo "$HOME/ready" "$HOME/linked" "$HOME/joined"
unshare --net --pid --fork --kill-child --mount-proc bash -ec '
  echo >"$HOME/ready" && read -r <"$HOME/linked"
  ip link set lo up && ip address add 10.77.0.2/24 dev second && ip link set second up
  NODE=second ray start --address 10.77.0.1:6379 --node-ip-address 10.77.0.2 "$@" >&2
  echo >"$HOME/joined" && sleep infinity' - "${options[@]}" &
second=$!
read -r <"$HOME/ready"
ip link set second netns $second
echo >"$HOME/linked"
read -r <"$HOME/joined"

(read -r <"$HOME/lose" && kill -9 $second) &
RAY_ADDRESS=10.77.0.1:6379 "$@"
