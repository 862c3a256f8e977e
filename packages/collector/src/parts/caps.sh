# --------------------------------------------------------------------------------------------------------- size caps

# Each of these copies at most $most_bytes of its input, and leaves the flag `capped` if there was more.

# Keeps the beginning. A JSON list is cut between two items and closed, also when its command was stopped half-way.
keep_first() {
  JOB=$job awk -v most="$most_bytes" '
    function end_list() { if (kept) print "        }"; in_list = 0 }
    NR == 1 { is_json = $0 ~ /^[{]/ }
    { size += length($0) + 1 }
    in_list && /^    ]/ { end_list(); most = size + 1000 }
    in_list && size > most { capped = 1; next }
    in_list && /^        },?$/ { if (kept++) print "        },"; for (i = 0; i < lines; i++) print item[i]; lines = 0; next }
    in_list { item[lines++] = $0; next }
    is_json && /^    "items": \[$/ { in_list = 1; lines = 0 }
    { if (size <= most) print; else capped = 1 }
    END {
      if (in_list) { end_list(); print "    ],\n    \"kind\": \"List\"\n}"; printf "" >(ENVIRON["JOB"] ".cut") }
      if (capped) printf "" >(ENVIRON["JOB"] ".capped")
    }'
}

# Keeps the newest whole lines. A power cut leaves NUL bytes in a log.
keep_newest() {
  { echo whole; tr -d '\000'; } | tail -c "$most_bytes" | JOB=$job awk -v most_lines="$log_lines" '
    NR > 1 { print }
    NR == 1 && $0 != "whole" { printf "" >(ENVIRON["JOB"] ".capped") }
    END { if (NR > most_lines + 0) printf "" >(ENVIRON["JOB"] ".cut") }'
}

# Keeps, of a table of nodes, pods or events, first the rows that show trouble, then the system's pods, then the rest.
keep_telling_rows() {
  JOB=$job awk -v most="$most_bytes" -v system_namespaces="$SYSTEM_NAMESPACES" '
    function class_of_row(    ready) {
      if ($2 == "Ready" || $3 == "Normal" || $4 == "Completed") return 3
      if ($4 != "Running" || split($3, ready, "/") != 2 || ready[1] != ready[2] || $6 ~ /^\([0-9ms]+$/) return 1
      return $1 ~ system_namespaces ? 2 : 3
    }
    { class = class_of_row() }
    (size[class] += length($0) + 1) <= most + 0 { row[++rows] = $0; class_of[rows] = class }
    END {
      left[1] = most; left[2] = most - size[1]; left[3] = left[2] - size[2]
      for (i = 1; i <= rows; i++) if ((left[class_of[i]] -= length(row[i]) + 1) >= 0) print row[i]
      if (size[1] + size[2] + size[3] > most + 0) printf "" >(ENVIRON["JOB"] ".capped")
    }'
}

# Sets $keep, $usual_bytes and $most_bytes for $file.
choose_cap() {
  case $file in
    *.log) keep=keep_newest usual_bytes=$LOG_BYTES ;;
    cluster/get/nodes.txt | cluster/get/pods.txt | cluster/get/events.txt) keep=keep_telling_rows usual_bytes=$FILE_BYTES ;;
    host/*) keep=keep_first usual_bytes=$LOG_BYTES ;; # the packet filter of a large cluster would outweigh all else
    *) keep=keep_first usual_bytes=$FILE_BYTES ;;
  esac
  most_bytes=$((room * 1024 < usual_bytes ? room * 1024 : usual_bytes))
}

note_cuts() {
  if [ -e "$job.cut" ] || [ -e "$job.capped" ]; then truncated=true; fi
  [ -e "$job.capped" ] && [ "$most_bytes" -lt "$usual_bytes" ] || return 0
  reason=$NO_ROOM
  is_part_of_use || discard skipped "$NO_ROOM"
}

# Half of a configuration would mislead, and so would a list without items. The JSON of the pods that matter is asked
# for by itself.
is_part_of_use() {
  case $file in
    cluster/get/pods.json) return 1 ;;
    cluster/get/*.json | cluster/namespaces/*.json) grep -q '^    "kind": "List"' "$bundle/$file" && grep -q '^        }$' "$bundle/$file" ;;
    *.log | cluster/get/* | cluster/namespaces/* | cluster/describe/* | cluster/config/containers-*) [ -s "$bundle/$file" ] ;;
    *) return 1 ;;
  esac
}
