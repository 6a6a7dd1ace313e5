# Runs the JavaScript test files side by side. ./run sources this.

# Tests open real windows, which must not land on the desktop or reach the player's own app.
# Each shell looks for a free display from its own number, so that two which start together do not choose the same.
on_virtual_screen() {
  xvfb-run -n $((100 + BASHPID % 5000)) -a -s "-screen 0 1920x1280x24" dbus-run-session -- bash -c 'openbox 2>/dev/null & "$@"' - "$@"
}

# Sets test_files to the files that the arguments mean. Each is a path, or a name such as "album".
find_test_files() {
  local name file count
  test_files=()
  for name in "$@"; do
    count=${#test_files[@]}
    for file in "$name" tests/{e2e,exhaustive}/"${name%.test.js}.test.js"; do
      [[ $file == *.test.js && -f $file ]] || continue
      test_files+=("$file")
      break
    done
    [[ ${#test_files[@]} -eq $count ]] || continue
    echo "There is no test file called $name in tests/e2e or tests/exhaustive." >&2
    return 2
  done
}

# Windows share the focus and the clipboard, and the app allows one instance on a bus.
# So each file that opens the real window gets its own X display and D-Bus session.
run_test_file() {
  local command logs start=$SECONDS
  logs=$(mktemp -d)
  touch "$logs/out"
  command=(timeout --foreground 1200 node --test-reporter=spec --test-reporter-destination="$logs/out" "$1")
  if grep -q 'support/app.js' "$1"; then command=(on_virtual_screen "${command[@]}"); fi
  # D-Bus reports each service that it starts, so output other than the report is shown only after a failure.
  if ! "${command[@]}" >"$logs/errors" 2>&1 </dev/null; then
    cat "$logs/errors" >>"$logs/out"
    printf '\n%s\n%s\n' "$1" "$(sed -n '/failing tests:/,$p' "$logs/out" | head -40)" >>"$FAILURES"
  fi
  printf '\n%s (%s s)\n%s\n' "$1" $((SECONDS - start)) "$(<"$logs/out")"
  rm -r "$logs"
}

# A test often waits for a frame or a process, so one more file runs than there are cores.
# The real window's files take longest, and so start first.
run_test_files() {
  local failures status=0
  failures=$(mktemp)
  export -f on_virtual_screen run_test_file
  { grep -l 'support/app.js' "$@" || true; grep -L 'support/app.js' "$@" || true; } |
    FAILURES=$failures xargs -P "${JOBS:-$(($(nproc) + 1))}" -I{} bash -c 'run_test_file "$1"' - {} || status=$?
  # A long log is read from its end, so the reasons are repeated there.
  if [[ -s $failures ]]; then
    printf '\nThese files failed:\n%s\n' "$(<"$failures")" >&2
    status=1
  fi
  rm "$failures"
  return $status
}
