# Recorded from the release 49548f9. See docs/compatibility.md.
ingest: [--no-derive, --manifest=, --dry-run, --json, -h, --help, -V, --version, --data=, --server=, --token=, --collection=, '...']
serve: [--port=, -h, --help, -V, --version, --data=, --server=, --token=, --collection=, '...']
status: [--all, --failed, --dismiss, --json, -h, --help, -V, --version, --data=, --server=, --token=, --collection=, '...']
collections: [--title=, --licence, --keep-originals, --no-keep-originals, --derive, --no-derive, --public, --no-public, --json, -h, --help, -V,
  --version, --data=, --server=, --token=, --collection=, '...']
cdx: [--cdxj, -h, --help, -V, --version, --data=, --server=, --token=, --collection=, '...']
get: [--at=, --raw, -h, --help, -V, --version, --data=, --server=, --token=, --collection=, '...']
derive: [--json, -h, --help, -V, --version, --data=, --server=, --token=, --collection=, '...']
annotate: [--url=, --at=, --submission=, --title=, --subject=, --creator=, --rights=, --relation=, --term=, --csv=, --list, --json, -h, --help,
  -V, --version, --data=, --server=, --token=, --collection=, '...']
export: [--to=, --url=, --urls=, --from=, --until=, --type=, --search=, --split=, --json, -h, --help, -V, --version, --data=, --server=, --token=,
  --collection=, '...']
sync: [--mirror, --audit, --source-token=, --allow-host=, --json, -h, --help, -V, --version, --data=, --server=, --token=, --collection=, '...']
block: [--url=, --from=, --until=, --reason=, --by=, --json, --list, -h, --help, -V, --version, --data=, --server=, --token=, --collection=, '...']
unblock: [--url=, --from=, --until=, --reason=, --by=, --json, --list, -h, --help, -V, --version, --data=, --server=, --token=, --collection=,
  '...']
erase: [--url=, --from=, --until=, --reason=, --by=, --json, --yes, -h, --help, -V, --version, --data=, --server=, --token=, --collection=, '...']
restore: [--to=, --json, -h, --help, -V, --version, --data=, --server=, --token=, --collection=, '...']
verify: [--repair-from=, --source-token=, --allow-host=, --json, -h, --help, -V, --version, --data=, --server=, --token=, --collection=, '...']
rebuild: [--json, -h, --help, -V, --version, --data=, --server=, --token=, --collection=, '...']
