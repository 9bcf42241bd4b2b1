# Runs a stage with the workspace's own Python. DVC would take the first one on PATH.
# Call it with `exec`: a stage ends when its parent does, so no shell may stand between it and DVC.
if [ -n "$DVC_EXP_NAME" ] && ! [ "$DVC_ROOT" -ef . ]; then
    echo "error: DVC deletes this experiment's folder, and would take real recordings and MLflow's" \
        "runs with it. Run it in the workspace: leave out --temp and --queue." >&2
    exit 2
fi
python="${DVC_ROOT:-.}/.venv/bin/python"
[ -x "$python" ] || python=python3
# On Linux, huge pages make SFT on a CPU about 7% faster. glibc reads this only at start-up.
# Other stages may start Chromium, which can't name its processes when the variable is set.
[ "$1" != sft ] || export GLIBC_TUNABLES="${GLIBC_TUNABLES-glibc.malloc.hugetlb=1}"
export PHONEBUDDY_PARENT=$PPID
exec "$python" -m phonebuddy.pipeline.stage "$@"
