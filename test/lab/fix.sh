# shellcheck shell=bash
# The operator who reads the report and pastes its fixes. A scenario's `choose` makes the choices that the text leaves open.

# WORDS are a part of a step's English text or of its command.
skip() { skipped+=("$1"); }                           # skip WORDS: the step is an alternative that is not taken
run_on() { placed[$1]=${*:2}; }                       # run_on WORDS HOST...: the step says "each master", or the like
blank() { environment+=("$1=$2"); }                   # blank NAME VALUE: for a ${NAME:?} that no input can show
edit() { environment+=({KUBE_,}EDITOR='sed -i -f /root/edit.sed') && edits+=$1$'\n'; } # edit SED_SCRIPT: what is typed into an editor

has_fix() { grep -q '^# fix: ' "$LAB/scenarios/$1.sh"; }

is_skipped() { # is_skipped STEP
  local words
  for words in "${skipped[@]}"; do [[ $1 != *"$words"* ]] || return 0; done
  return 1
}

lab_host() { # lab_host NAME_OR_ADDRESS
  local host
  for host in "${MASTERS[@]}" "${NODES[@]}"; do
    [[ $1 != "$host" && $1 != "$(address_of "$host")" ]] || { echo "$host" && return; }
  done
  say "the report names $1, which is no host of the lab" && return 1
}

hosts_for() { # hosts_for STEP NAMED_HOSTS; a choice never overrides the report
  local words host
  for host in ${2//,/ }; do lab_host "$host" || return; done
  [[ -z $2 ]] || return 0
  for words in "${!placed[@]}"; do [[ $1 != *"$words"* ]] || { echo "${placed[$words]}" && return; }; done
  for host in "${collect_on[@]}" "${MASTERS[0]}"; do [[ $host != master* ]] || { echo "$host" && return; }; done
}

paste_on() { # paste_on HOST COMMAND
  local start=$SECONDS status=0
  printf '%s# %s\n' "$1" "$2"
  [[ -z $edits ]] || put "$1" /root/edit.sed <<<"$edits"
  on "$1" env -C /root "${environment[@]}" timeout 300 bash -c "$2" </dev/null 2>&1 || status=$?
  echo "[exit $status after $((SECONDS - start)) s]"
  return $status
}

run_fixes() { # run_fixes FOLDER SCENARIO; prints the transcript
  local skipped=() environment=() edits='' text command named hosts host
  local -A placed=()
  "$PROJECT/node_modules/.bin/tsx" "$LAB/fixes.ts" "$1" "$2" >"$STATE/fixes"
  choose
  ((${#environment[@]} == 0)) || printf 'The operator sets %s\n' "${environment[@]}" ${edits:+"/root/edit.sed to $edits"}
  while IFS= read -rd '' text && IFS= read -rd '' command && IFS= read -rd '' named; do
    printf '\n- %s\n' "$text"
    if is_skipped "$text $command"; then
      echo "[skipped]"
    elif [[ $command ]]; then
      hosts=$(hosts_for "$text $command" "$named")
      for host in $hosts; do paste_on "$host" "$command" </dev/null; done
    fi
  done <"$STATE/fixes"
}

write_data() { # write_data FOLDER
  date +%s%N >"$1/data"
  kubectl -n shop create configmap "written-$(<"$1/data")" >/dev/null
}

# Deleting it shows both that it is there and that the cluster takes writes.
data_is_there() { wait_until 30 kubectl -n shop delete configmap "written-$(<"$1/data")"; }

# Nothing but the printed commands touches the cluster between the two collections.
fix() { # fix FOLDER SCENARIO
  {
    run_fixes "$1" "$2"
    recovered
    await_health
    data_is_there "$1"
    printf '\nThe cluster is healthy, and holds the data written before the fault.\n'
  } >"$1/transcript.txt" 2>&1
  collect_all "$1/after"
}
