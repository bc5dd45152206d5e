# What a release is asked when it is recorded, in this order, while it serves a copy of archive.zip.
#
#   ask       A request, a command, or "publish TOPIC". A command goes to the server and the collection "harbour",
#             unless it has --data or --collection.
#   as        anonymous, or whose token is sent: read, mirror, or by default write.
#   headers, body, upload, key   What is sent with it. An upload is a file of inputs/.
#   until     The request is repeated until its body matches this pattern.
#   remember  Gives a name to a part of the reply, for later questions.
#   shows     Only these facts of the body are recorded. It is for pages and for prose.
#   varies    Only the type of these fields is recorded.
#   grows     A later build may add to the lists of this JSON body.
#   omits     These fields are not recorded.
#
# {first} is the ID of inputs/first.warc.gz, and so on. {server} and {folder} are the server's URL and its data folder.

# The submission in custody is finished, and search has read the log.
- {ask: 'GET /api/collections/arrivals/submissions/{custody}', until: '"derived" ?:.*"inCustody" ?: ?false', varies: [saved]}
- {ask: 'GET /api/collections/arrivals/index/{custody}', until: 'true'}
- {ask: GET /api/collections/harbour/status, until: '"search" ?: ?0'}

# Each service
- {ask: GET /health/liveness, as: anonymous}
- {ask: GET /health/readiness, as: anonymous}
- {ask: GET /openapi.json, as: read}

# Collections and receipts
- {ask: GET /api/collections}
- {ask: GET /api/collections, as: anonymous}
- {ask: GET /api/collections/harbour}
- {ask: GET /api/collections/harbour/collections}
- {ask: GET /api/collections/harbour/submissions, as: read}
- {ask: 'GET /api/collections/harbour/submissions/{old}'}
- {ask: 'GET /api/collections/harbour/restore/{old}', as: read}
- {ask: 'GET /api/collections/harbour/restore/{first}', as: mirror}
- {ask: 'GET /api/collections/harbour/restore/{first}', as: read}
- {ask: GET /api/collections/harbour/failed}
- {ask: GET /api/collections/harbour/index, varies: [searchLag]}
- {ask: 'GET /api/collections/harbour/index/{second}/links'}
- {ask: GET /api/collections/harbour/annotate}
- {ask: GET /api/collections/harbour/block}
- {ask: GET /api/collections/harbour/erase}

# Refusals
- {ask: GET /api/collections/harbour/status, as: anonymous}
- {ask: 'GET /cdx/arrivals?url=harbour.example.org', as: anonymous}
- {ask: 'GET /cdx/harbour?url=harbour.example.org', as: wrong}
- {ask: POST /api/collections/harbour/verify, as: read}
- {ask: GET /api/collections/absent/status}
- {ask: GET /api/collections/harbour/verify/absent}
- {ask: GET /no/such/route}
- {ask: 'GET /cdx/harbour?url=harbour.example.org&colour=red'}
- {ask: GET /cdx/harbour}
- {ask: POST /cdx/harbour, body: a line}
- {ask: POST /api/collections/harbour/block, body: {url: harbour.example.org}}

# The index
- {ask: GET /api/collections/harbour/cdx, as: anonymous}
- {ask: 'GET /cdx/harbour?url=harbour.example.org/tides.txt', as: anonymous, remember: {file: '(first-\S+)'}}
- {ask: 'GET /cdx/harbour?url=harbour.example.org/tides.txt&output=cdxj'}
- {ask: 'GET /cdx/harbour?url=harbour.example.org/tides.txt&output=json&sort=reverse'}
- {ask: 'GET /cdx/harbour?url=harbour.example.org/tides.txt&output=jsondict&sort=closest&closest=20240308&limit=1'}
- {ask: 'GET /cdx/harbour?url=*.example.org&filter=status:200&from=2024&to=20240306&fl=timestamp,url,sha256'}
- {ask: 'GET /cdx/harbour?url=harbour.example.org&matchType=host&collapse=urlkey&limit=2&showResumeKey=true', shows: [berths.txt], remember: {key: '\n\n(\S+)'}}
- {ask: 'GET /cdx/harbour?url=harbour.example.org&matchType=host&collapse=urlkey&limit=2&resumeKey={key}'}
- {ask: 'GET /cdx/harbour?url=harbour.example.org/private/*'}
- {ask: 'GET /cdx/harbour?q=type:urlquery+url:http%253A%252F%252Fharbour.example.org%252F', varies: [enddate]}
- {ask: POST /internal/shards/0, body: {from: AA==, to: AA==, reverse: false, limit: 1}}

# Captures and files
- {ask: 'GET /api/collections/harbour/get?url=harbour.example.org/tides.txt&at=2024-03-07', as: anonymous}
- {ask: 'GET /api/collections/harbour/get?url=harbour.example.org/private/letter.html'}
- {ask: GET /web/harbour/http://harbour.example.org/, as: anonymous, headers: {Accept-Datetime: 'Tue, 05 Mar 2024 12:00:00 GMT'}}
- {ask: GET /web/harbour/timemap/link/http://harbour.example.org/, as: anonymous}
- {ask: GET /web/harbour/20240307101500id_/http://harbour.example.org/, as: anonymous}
- {ask: GET /web/harbour/20240307101500id_/http://harbour.example.org/index.html}
- {ask: GET /web/harbour/20240307101500id_/http://harbour.example.org/ferry.txt}
- {ask: GET /web/harbour/2024id_/http://harbour.example.org/tides.txt}
- {ask: GET /web/harbour/20240305101500id_/http://harbour.example.org/moved}
- {ask: GET /web/harbour/20240305101500id_/http://harbour.example.org/private/letter.html}
- {ask: GET /web/harbour/20240306101500id_/http://harbour.example.org/withdrawn/report.html}
- {ask: HEAD /web/harbour/20240305101500id_/http://harbour.example.org/chart.bmp, remember: {conversion: '/4/([0-9a-f-]{36})>; rel="alternate'}}
- {ask: GET /web/harbour/20240305101500id_/http://harbour.example.org/chart.bmp, headers: {Accept: image/png}}
- {ask: 'GET /api/collections/harbour/derived/{first}/4/{conversion}', as: anonymous}
- {ask: 'GET /files/harbour/{file}', as: mirror}
- {ask: 'GET /files/harbour/{file}', as: anonymous}
- {ask: 'GET /files/harbour/warcs/{file}', as: anonymous, headers: {Range: bytes=1-99}}
- {ask: GET /files/harbour/log/000000000001.json, as: mirror}
- {ask: 'GET /api/collections/harbour/export?url=harbour.example.org/&from=2024-03-07', as: anonymous}
- {ask: 'POST /api/collections/harbour/export?format=wacz', body: harbour.example.org/tides.txt}

# Search. The release's total counts texts that the asker may not see.
- {ask: 'GET /api/search?q=lighthouse', as: anonymous, varies: [total]}
- {ask: 'GET /api/search?q=navigation&collection=harbour&type=annotation', varies: [total]}
- {ask: 'GET /api/search?q=kittiwake', varies: [total]}

# Lists for mirrors. The release lists an erasure's provenance, with its reason and author, for anybody.
- {ask: GET /.well-known/resourcesync, as: anonymous}
- {ask: GET /resourcesync/harbour/capabilitylist.xml, as: anonymous}
- {ask: GET /resourcesync/harbour/resourcelist.xml, as: anonymous, shows: [warcs/old-, originals/old-, derived/old-, provenance/old-]}
- {ask: GET /resourcesync/harbour/resourcelist.xml, as: mirror, varies: [at]}
- {ask: GET /resourcesync/harbour/changelist.xml, as: mirror}
- {ask: GET /resourcesync/harbour/resourcedump.xml, as: mirror, varies: [at], remember: {dump: '(resourcedump-[0-9-]+\.zip)'}}
- {ask: 'GET /resourcesync/harbour/{dump}', as: mirror, shows: [manifest.xml, warcs/first-]}
- {ask: GET /resourcesync/harbour/notifications.xml, as: mirror}
- {ask: 'GET /wasapi/v1/webdata?collection=harbour&page_size=2', as: mirror}

# Landing pages
- {ask: GET /id/harbour, as: anonymous, shows: [The harbour]}
- {ask: 'GET /id/harbour/{old}', as: anonymous, shows: [The oldest crawl]}
- {ask: 'GET /id/harbour/{first}/2', as: anonymous, shows: ['http://harbour.example.org/']}
- {ask: 'GET /id/harbour/{first}/5', as: anonymous, shows: []}
- {ask: GET /id/harbour/dc.xml, as: anonymous}
- {ask: 'GET /id/harbour/{first}/2/dc.xml', as: anonymous}
- {ask: 'GET /id/harbour/{old}/linkset', as: anonymous}
- {ask: 'GET /id/harbour/{old}/linkset.json', as: anonymous, grows: true}
- {ask: 'GET /id/harbour/{old}/premis.xml', as: anonymous, shows: [ingestion, migration, deduplication, fixity check]}
- {ask: 'GET /id/harbour/{old}/mets.xml', as: anonymous, shows: [fileSec, structMap, originals/old-, warcs/old-]}
- {ask: 'GET /id/harbour/{withdrawn}/premis.xml', as: anonymous, shows: [deletion]}

# The console
- {ask: GET /, shows: [harbour, arrivals]}
- {ask: GET /, as: anonymous, shows: [The harbour]}
- {ask: GET /login, as: read}
- {ask: 'GET /search?q=lighthouse', as: anonymous, shows: [Harbour office]}
- {ask: GET /console/harbour, as: read, shows: [The harbour, first.warc.gz, old.arc]}
- {ask: 'GET /console/harbour/submissions/{damaged}', as: read, shows: [damaged.warc.gz]}
- {ask: 'GET /console/harbour/submissions/{second}/records/1', as: read, shows: ['http://harbour.example.org/']}
- {ask: 'GET /console/harbour/timeline?url=harbour.example.org/*', as: read, shows: [tides.txt]}
- {ask: GET /assets/console.css, as: anonymous, shows: []}

# Commands that change nothing
- {ask: warcline status --json --collection arrivals, varies: [stored, saved]}
- {ask: warcline status --failed --json}
- {ask: warcline collections --json}
- {ask: warcline cdx harbour.example.org/t*}
- {ask: warcline cdx harbour.example.org/ --cdxj}
- {ask: warcline get harbour.example.org/tides.txt --at 2024-03-05 --raw}
- {ask: warcline annotate --list --json}
- {ask: warcline block --list --json}
- {ask: warcline erase --url harbour.example.org/tides.txt --reason Trial --by registrar --json}
- {ask: 'warcline export --to {folder}/tides.wacz --url harbour.example.org/tides.txt --json', varies: [bytes]}
- {ask: 'warcline restore old.arc second.warc.gz --to {folder}/restored --json'}
- {ask: 'warcline restore withdrawn.warc.gz --to {folder}/restored --json', varies: [failed]}
- {ask: warcline verify --json}
- {ask: 'warcline verify --data {folder} --json'}
- {ask: 'warcline ingest {folder}/inputs/later.warc.gz --dry-run --json', varies: [stored, saved, needed]}

# Exit codes
- {ask: warcline get harbour.example.org/private/letter.html}
- {ask: warcline status, as: anonymous}
- {ask: warcline status --colour}
- {ask: warcline block --url harbour.example.org}
- {ask: warcline serve --port 0}

# A mirror, in another collection of the same server
- {ask: 'warcline sync {server}/resourcesync/harbour/capabilitylist.xml --mirror --source-token mirror-token --collection copy --json'}
- ask: POST /api/collections/copy/sync
  body: {mirror: true, audit: true, source: {url: '{server}/resourcesync/harbour/capabilitylist.xml', credentials: mirror-token, hosts: []}}
  remember: &job {job: '"id" ?: ?"([^"]+)"'}
- {ask: 'GET /api/collections/copy/sync/{job}', until: &ended '"(done|failed)"'}
- {ask: 'POST /api/collections/copy/submissions?name=uploaded.warc.gz', upload: uploaded.warc.gz}
- ask: POST /websub/hub
  headers: {Content-Type: application/x-www-form-urlencoded}
  body: 'hub.mode=subscribe&hub.topic={server}/resourcesync/harbour/notifications.xml&hub.callback={server}/websub/callback/copy/key'
- {ask: 'GET /websub/callback/copy/key?hub.mode=subscribe&hub.challenge=word', as: anonymous}
- {ask: POST /websub/callback/copy/key, as: anonymous}

# Jobs
- {ask: POST /api/collections/harbour/verify, remember: *job}
- {ask: 'GET /api/collections/harbour/verify/{job}', until: *ended}
- {ask: POST /api/collections/harbour/derive, remember: *job}
- {ask: 'GET /api/collections/harbour/derive/{job}', until: *ended, varies: [submissions]}
- {ask: POST /api/collections/harbour/erase, body: {url: harbour.example.org/ferry.txt, reason: Trial, by: registrar}, remember: *job}
- {ask: 'GET /api/collections/harbour/erase/{job}', until: *ended}
- {ask: POST /api/collections/arrivals/rebuild, remember: *job}
- {ask: 'GET /api/collections/arrivals/rebuild/{job}', until: *ended}
- {ask: warcline rebuild --collection arrivals --json}

# Ways in
- {ask: publish warcline.submissions, key: any, body: no JSON}
- {ask: publish warcline.submissions, key: any, body: {path: '{folder}/inputs/named.warc.gz', reference: job-17, derive: false}}
- {ask: publish warcline.captures, key: published, upload: published.warc.gz}
- ask: 'POST /api/collections/uploads/submissions?name=uploaded.warc.gz&derive=false'
  upload: uploaded.warc.gz
  varies: [inCustody]
  omits: [archived, released]
- {ask: 'warcline ingest {folder}/inputs/uploaded.warc.gz --no-derive --collection uploads --json', varies: [stored]}
- {ask: 'POST /api/collections/uploads/submissions?name=again.warc.gz&derive=false', upload: uploaded.warc.gz}
- {ask: 'POST /api/collections/uploads/submissions?name=letter.txt', upload: letter.txt}
- {ask: GET /api/collections/uploads/failed}
- {ask: POST /api/collections/uploads/failed/dismiss}
- {ask: 'warcline ingest {folder}/inputs/torn.warc.gz {folder}/inputs/letter.txt --no-derive --collection uploads --json', varies: [stored, refused, logFrom]}
- {ask: warcline status --dismiss --collection uploads --json}
- {ask: warcline derive --collection uploads --json}
- {ask: 'warcline ingest {folder}/inputs/later.warc.gz --json', varies: [stored, saved, logFrom]}
- {ask: 'GET /cdx/harbour?url=harbour.example.org/ferry.txt&fl=sha256&limit=1', remember: {payload: '([0-9a-f]{64})'}}
- {ask: POST /api/collections/harbour/held, body: ['{payload}', '{letter}']}
- {ask: 'GET /cdx/harbour?digest={payload}&fl=timestamp,url,mime'}
- {ask: 'GET /cdx/messages?url=*.example.org&fl=timestamp,url', until: named.txt}
- {ask: 'GET /cdx/published?url=*.example.org&fl=timestamp,url', until: published.txt}

# Curation
- {ask: POST /api/collections/uploads, body: {title: Uploads, keepOriginals: true}}
- {ask: POST /api/collections/uploads/collections, body: {derive: false}}
- {ask: warcline collections --public --licence CC0 --collection uploads --json}
- {ask: POST /api/collections/harbour/annotate, body: {url: harbour.example.org/hours.txt, title: Hours}}
- {ask: 'warcline annotate --csv {folder}/inputs/annotations.csv --json'}
- {ask: POST /api/collections/harbour/block, body: &hours {url: harbour.example.org/hours.txt, from: '2024', reason: Complaint, by: registrar}, varies: [number]}
- {ask: POST /api/collections/harbour/unblock, body: *hours}
- {ask: warcline block --url *.example.org --until 2001 --reason Complaint --by registrar --json, varies: [number]}
- {ask: warcline unblock --url *.example.org --until 2001 --reason Withdrawn --by registrar --json}
- {ask: warcline erase --url harbour.example.org/512/a --reason Order --by registrar --yes --json, varies: [erasure]}
- {ask: 'GET /cdx/harbour?url=harbour.example.org/512/*&fl=url,mime'}

# A gauge is exported once it has been measured.
- {ask: GET /prometheus, as: read, until: '^(?=.*backlog_seconds)(?=.*fixity_overdue)(?=.*lag_entries)(?=.*lag_seconds)(?=.*watched_files)'}
