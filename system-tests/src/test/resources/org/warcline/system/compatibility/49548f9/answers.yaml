# Recorded from the release 49548f9. See docs/compatibility.md.
- ask: GET /api/collections/arrivals/submissions/{custody}
  until: '"derived" ?:.*"inCustody" ?: ?false'
  varies: [saved]
  answer:
    status: 200
    headers: {content-type: application/json}
    body:
      accepted:
        formatVersion: 1
        id: '{custody}'
        name: custody.warc.gz
        size: 1037
        at: '2026-12-26T12:23:44Z'
        custody: 3db64576-40e2-4d83-93b5-e9d5f3e8b0a0
        logFrom: 4
        derive: true
        keepOriginal: false
        framing: {container: gzip, format: WARC/1.0, migrated: false, reversible: true, records: 3, uncompressedSize: 1464, uncompressedSha256: 18b237965cfa1642fc8080e2c4747c08868bdac608f29aa2b809d6f7687d7587}
        types: {response: 2, warcinfo: 1}
        segments: 0
        findings:
          damage: 0
          warnings: 0
          notes: 0
          counts: {}
          listed: []
      aliases: []
      archived:
        formatVersion: 1
        generation: 1
        at: '{time}'
        file: {path: warcs/custody-cc149190adc1b5a712d4cb05-1.warc.gz, size: '{number}', sha256: '{string}'}
        table: {path: 'receipts/{custody}/records-1-{hash}.jsonl.gz', size: '{number}', sha256: '{string}'}
        records: 3
        captures: 2
        duplicates: 1
        saved: '{number}'
      released:
        formatVersion: 1
        at: '{time}'
        copy:
          formatVersion: 1
          generation: 1
          at: '{time}'
          file: {path: warcs/custody-cc149190adc1b5a712d4cb05-1.warc.gz, size: '{number}', sha256: '{string}'}
          table: {path: 'receipts/{custody}/records-1-{hash}.jsonl.gz', size: '{number}', sha256: '{string}'}
          records: 3
          captures: 2
          duplicates: 1
          saved: '{number}'
        superseded: []
      roundsAsked: 1
      derived:
        formatVersion: 1
        round: 1
        policy: '{string}'
        at: '{time}'
        metadata: 1
        conversions: 1
        failures: 0
        failed: []
        formats:
        - {format: text/plain, count: 1, bytes: 21, converted: 1, failed: 0, fragments: 0, noRule: 0}
        files:
        - {path: derived/custody-cc149190adc1b5a712d4cb05-1-00000000-1.warc.gz, size: '{number}', sha256: '{string}'}
      inCustody: false
- ask: GET /api/collections/arrivals/index/{custody}
  until: 'true'
  answer:
    status: 200
    headers: {content-type: application/json}
    body: {indexed: true}
- ask: GET /api/collections/harbour/status
  until: '"search" ?: ?0'
  answer:
    status: 200
    headers: {content-type: application/json}
    body:
      collection: harbour
      location: '{folder}/archive/harbour'
      totals: {submissions: 5, inProgress: 0, received: 10306, records: 23, captures: 14, duplicates: 3, stored: 7932, saved: 885, conversions: 9,
        metadata: 9, failedConversions: 0, damage: 1, warnings: 0, notes: 0}
      formats:
      - {format: text/plain, count: 6, bytes: 2556, converted: 6, failed: 0, fragments: 0, noRule: 0}
      - {format: text/html, pronom: fmt/471, count: 2, bytes: 1375, converted: 2, failed: 0, fragments: 0, noRule: 0}
      - {format: image/bmp, pronom: fmt/116, count: 1, bytes: 102, converted: 1, failed: 0, fragments: 0, noRule: 0}
      submissions:
      - accepted:
          formatVersion: 1
          id: '{first}'
          name: first.warc.gz
          size: 3562
          at: '2026-12-26T12:23:15Z'
          custody: 9d4d5188-fc6e-40f6-bae0-226e3aa65462
          logFrom: 0
          derive: true
          keepOriginal: false
          framing: {container: gzip, format: WARC/1.0, migrated: false, reversible: true, records: 8, uncompressedSize: 5207, uncompressedSha256: 1a4eae8eac2c8e3d872e7a9a4620408ffec6c7afa9a2abea9322abc7d5cde156}
          types: {request: 1, response: 6, warcinfo: 1}
          segments: 0
          findings:
            damage: 0
            warnings: 0
            notes: 0
            counts: {}
            listed: []
        aliases: []
        archived:
          formatVersion: 1
          generation: 1
          at: '2026-12-26T12:23:15Z'
          file: {path: warcs/first-2610119c464811f4354e116a-1.warc.gz, size: 3562, sha256: '{first}'}
          table: {path: 'receipts/{first}/records-1-2610119c464811f4.jsonl.gz', size: 1288, sha256: 0114ecaecee3069de15beb9e7413643649a03301417fafa559ef3930fd06be8b}
          records: 8
          captures: 6
          duplicates: 0
          saved: 0
        released:
          formatVersion: 1
          at: '2026-12-26T12:23:15Z'
          copy:
            formatVersion: 1
            generation: 1
            at: '2026-12-26T12:23:15Z'
            file: {path: warcs/first-2610119c464811f4354e116a-1.warc.gz, size: 3562, sha256: '{first}'}
            table: {path: 'receipts/{first}/records-1-2610119c464811f4.jsonl.gz', size: 1288, sha256: 0114ecaecee3069de15beb9e7413643649a03301417fafa559ef3930fd06be8b}
            records: 8
            captures: 6
            duplicates: 0
            saved: 0
          superseded: []
        roundsAsked: 1
        derived:
          formatVersion: 1
          round: 1
          policy: '{string}'
          at: '2026-12-26T12:23:20Z'
          metadata: 5
          conversions: 5
          failures: 0
          failed: []
          formats:
          - {format: text/html, pronom: fmt/471, count: 2, bytes: 1375, converted: 2, failed: 0, fragments: 0, noRule: 0}
          - {format: text/plain, count: 2, bytes: 1253, converted: 2, failed: 0, fragments: 0, noRule: 0}
          - {format: image/bmp, pronom: fmt/116, count: 1, bytes: 102, converted: 1, failed: 0, fragments: 0, noRule: 0}
          files:
          - {path: derived/first-2610119c464811f4354e116a-1-00000000-1.warc.gz, size: 8500, sha256: c2bd95eb703da3d5731bd1f7b59cd104bac775d33d4f0f16ec483200cf0fb1fa}
        inCustody: false
      - accepted:
          formatVersion: 1
          id: '{withdrawn}'
          name: withdrawn.warc.gz
          size: 1758
          at: '2026-12-26T12:23:22Z'
          custody: 9022172a-17d9-4337-8412-346146527bd8
          logFrom: 4
          derive: true
          keepOriginal: false
          framing: {container: gzip, format: WARC/1.0, migrated: false, reversible: true, records: 4, uncompressedSize: 2512, uncompressedSha256: 61c0f487852fae224634852a400c76b4a5db92c187d32b952d5e115dcb143d3a}
          types: {response: 3, warcinfo: 1}
          segments: 0
          findings:
            damage: 0
            warnings: 0
            notes: 0
            counts: {}
            listed: []
        aliases: []
        archived:
          formatVersion: 1
          generation: 2
          at: '2026-12-26T12:23:38Z'
          file: {path: warcs/withdrawn-86c7e05178dd1fed008cd82c-2.warc.gz, size: 410, sha256: 2dfc405b5899307a562bbf35029ba72d7bb04521e2bd9ce2ea907c53916dae57}
          table: {path: 'receipts/{withdrawn}/records-2-2dfc405b5899307a.jsonl.gz', size: 670, sha256: 2ee606d60b60f3dade6070d270b23c18a42311ada0eb6a288344c9bee40da3f7}
          records: 4
          captures: 1
          duplicates: 0
          saved: 0
        released:
          formatVersion: 1
          at: '2026-12-26T12:23:38Z'
          copy:
            formatVersion: 1
            generation: 2
            at: '2026-12-26T12:23:38Z'
            file: {path: warcs/withdrawn-86c7e05178dd1fed008cd82c-2.warc.gz, size: 410, sha256: 2dfc405b5899307a562bbf35029ba72d7bb04521e2bd9ce2ea907c53916dae57}
            table: {path: 'receipts/{withdrawn}/records-2-2dfc405b5899307a.jsonl.gz', size: 670, sha256: 2ee606d60b60f3dade6070d270b23c18a42311ada0eb6a288344c9bee40da3f7}
            records: 4
            captures: 1
            duplicates: 0
            saved: 0
          superseded:
          - {path: warcs/withdrawn-86c7e05178dd1fed008cd82c-1.warc.gz, size: 1758, sha256: '{withdrawn}'}
          - {path: 'receipts/{withdrawn}/records-1-86c7e05178dd1fed.jsonl.gz', size: 828, sha256: 01f79f66ddd0ea75358bb17edc8b7e99739d75d1aa7555d3d35ce9c06b4407c5}
          erasure: 25
          erased: 2
        roundsAsked: 3
        derived:
          formatVersion: 1
          round: 3
          policy: '{string}'
          at: '2026-12-26T12:23:38Z'
          metadata: 1
          conversions: 1
          failures: 0
          failed: []
          formats:
          - {format: text/plain, count: 1, bytes: 23, converted: 1, failed: 0, fragments: 0, noRule: 0}
          files:
          - {path: derived/withdrawn-86c7e05178dd1fed008cd82c-2-00000000-1.warc.gz, size: 1589, sha256: 355ff200d6524b41395cdd1d45f24ef567f08c30be9ad827da9122dc7221de95}
        inCustody: false
      - accepted:
          formatVersion: 1
          id: '{second}'
          name: second.warc.gz
          size: 3158
          at: '2026-12-26T12:23:24Z'
          custody: b5e08143-bfc0-42a8-b935-c5818ebbe8ff
          logFrom: 8
          derive: true
          keepOriginal: false
          framing: {container: gzip, format: WARC/1.0, migrated: false, reversible: true, records: 6, uncompressedSize: 4645, uncompressedSha256: a77fede4442bc09730750b15b617ee88a115949da75b59d17fc16c65aceac08d}
          types: {response: 4, revisit: 1, warcinfo: 1}
          segments: 0
          findings:
            damage: 0
            warnings: 0
            notes: 0
            counts: {}
            listed: []
        aliases: []
        archived:
          formatVersion: 1
          generation: 2
          at: '2026-12-26T12:23:38Z'
          file: {path: warcs/second-73b0ee5f53eaf3c3b4a29f41-2.warc.gz, size: 2270, sha256: 46aadcfd13b7f0855a091d8e0285c64d532984faee697f87ae4024e159f1ea67}
          table: {path: 'receipts/{second}/records-2-46aadcfd13b7f085.jsonl.gz', size: 1435, sha256: 71662194e69522a04f09e254a54854e64e21cdca694f7825ed7ae45286f5196d}
          records: 6
          captures: 5
          duplicates: 3
          saved: 885
        released:
          formatVersion: 1
          at: '2026-12-26T12:23:38Z'
          copy:
            formatVersion: 1
            generation: 2
            at: '2026-12-26T12:23:38Z'
            file: {path: warcs/second-73b0ee5f53eaf3c3b4a29f41-2.warc.gz, size: 2270, sha256: 46aadcfd13b7f0855a091d8e0285c64d532984faee697f87ae4024e159f1ea67}
            table: {path: 'receipts/{second}/records-2-46aadcfd13b7f085.jsonl.gz', size: 1435, sha256: 71662194e69522a04f09e254a54854e64e21cdca694f7825ed7ae45286f5196d}
            records: 6
            captures: 5
            duplicates: 3
            saved: 885
          superseded:
          - {path: warcs/second-73b0ee5f53eaf3c3b4a29f41-1.warc.gz, size: 2007, sha256: b06684f4a889feb0d5f5ab8a4ec11113f6f4235aa9bfd1c1b00d3b0757c13d6f}
          - {path: 'receipts/{second}/records-1-b06684f4a889feb0.jsonl.gz', size: 1532, sha256: 57087ba71165c532c43dea367f17b46a1252be7873f4d5bdb0f870d9e9f0d5f6}
          erasure: 25
          erased: 0
        roundsAsked: 3
        derived:
          formatVersion: 1
          round: 3
          policy: '{string}'
          at: '2026-12-26T12:23:38Z'
          metadata: 1
          conversions: 1
          failures: 0
          failed: []
          formats:
          - {format: text/plain, count: 1, bytes: 630, converted: 1, failed: 0, fragments: 0, noRule: 0}
          files:
          - {path: derived/second-73b0ee5f53eaf3c3b4a29f41-2-00000000-1.warc.gz, size: 2000, sha256: 4153fa4841daeeb641bb6b69a336833fdb852bd3d5522750e69db9665b72ff79}
        inCustody: false
      - accepted:
          formatVersion: 1
          id: '{old}'
          name: old.arc
          size: 878
          at: '2026-12-26T12:23:26Z'
          custody: 3f7ea3b0-9c7e-4cf5-a611-87c012a1f8e1
          logFrom: 11
          derive: true
          keepOriginal: false
          framing: {container: plain, format: ARC/1, migrated: true, reversible: false, records: 3, uncompressedSize: 878, uncompressedSha256: '{old}'}
          types: {metadata: 1, response: 1, warcinfo: 1}
          segments: 0
          findings:
            damage: 0
            warnings: 0
            notes: 0
            counts: {}
            listed: []
        aliases: []
        archived:
          formatVersion: 1
          generation: 1
          at: '2026-12-26T12:23:26Z'
          file: {path: warcs/old-803880a3b4db9a00ac361e07-1.warc.gz, size: 1284, sha256: 4d3f8e2c780f842d452dc444ca8b62f915d64b00cd350437834ed74802493dba}
          table: {path: 'receipts/{old}/records-1-4d3f8e2c780f842d.jsonl.gz', size: 646, sha256: e6e6db32a91121de2415fb1946374994adf8627e40e36699b54dac527359a4f1}
          records: 3
          captures: 1
          duplicates: 0
          saved: 0
        released:
          formatVersion: 1
          at: '2026-12-26T12:23:26Z'
          copy:
            formatVersion: 1
            generation: 1
            at: '2026-12-26T12:23:26Z'
            file: {path: warcs/old-803880a3b4db9a00ac361e07-1.warc.gz, size: 1284, sha256: 4d3f8e2c780f842d452dc444ca8b62f915d64b00cd350437834ed74802493dba}
            table: {path: 'receipts/{old}/records-1-4d3f8e2c780f842d.jsonl.gz', size: 646, sha256: e6e6db32a91121de2415fb1946374994adf8627e40e36699b54dac527359a4f1}
            records: 3
            captures: 1
            duplicates: 0
            saved: 0
          superseded: []
        roundsAsked: 1
        derived:
          formatVersion: 1
          round: 1
          policy: '{string}'
          at: '2026-12-26T12:23:26Z'
          metadata: 1
          conversions: 1
          failures: 0
          failed: []
          formats:
          - {format: text/plain, count: 1, bytes: 629, converted: 1, failed: 0, fragments: 0, noRule: 0}
          files:
          - {path: derived/old-803880a3b4db9a00ac361e07-1-00000000-1.warc.gz, size: 2021, sha256: 1cfdc83453c8967fc2871454d16281d83c11d8f2c6cf7de82369d37de011b1b7}
        inCustody: false
      - accepted:
          formatVersion: 1
          id: '{damaged}'
          name: damaged.warc.gz
          size: 950
          at: '2026-12-26T12:23:27Z'
          custody: c2e1014f-4557-4f8d-b0c8-084ed3ce1765
          logFrom: 15
          derive: true
          keepOriginal: false
          framing: {container: gzip, format: WARC/1.0, migrated: false, reversible: false, records: 2, uncompressedSize: 1333, uncompressedSha256: 2c1e0efd56049e20df74ffa73bb9ee190f3c59bb21bbf4648a74c5c4b3397f77}
          types: {response: 1, warcinfo: 1}
          segments: 0
          findings:
            damage: 1
            warnings: 0
            notes: 0
            counts: {bad-compression: 1}
            listed:
            - code: bad-compression
              severity: damage
              at: {offset: 406, length: 544}
              cause: '{string}'
              remedy: '{string}'
        aliases: []
        archived:
          formatVersion: 1
          generation: 1
          at: '2026-12-26T12:23:28Z'
          file: {path: warcs/damaged-0c0ba1fa8872b825b152a77b-1.warc.gz, size: 406, sha256: 4fd73831dd9c5ec3ef7e02f8b98b027757cdfb5c829f9ddead774138c8852422}
          table: {path: 'receipts/{damaged}/records-1-4fd73831dd9c5ec3.jsonl.gz', size: 533, sha256: 300d325a4e7ab3b00dd5a834d471b408b9432f4b295c874d077241c447315f87}
          records: 2
          captures: 1
          duplicates: 0
          saved: 0
        released:
          formatVersion: 1
          at: '2026-12-26T12:23:28Z'
          copy:
            formatVersion: 1
            generation: 1
            at: '2026-12-26T12:23:28Z'
            file: {path: warcs/damaged-0c0ba1fa8872b825b152a77b-1.warc.gz, size: 406, sha256: 4fd73831dd9c5ec3ef7e02f8b98b027757cdfb5c829f9ddead774138c8852422}
            table: {path: 'receipts/{damaged}/records-1-4fd73831dd9c5ec3.jsonl.gz', size: 533, sha256: 300d325a4e7ab3b00dd5a834d471b408b9432f4b295c874d077241c447315f87}
            records: 2
            captures: 1
            duplicates: 0
            saved: 0
          superseded: []
        roundsAsked: 1
        derived:
          formatVersion: 1
          round: 1
          policy: '{string}'
          at: '2026-12-26T12:23:28Z'
          metadata: 1
          conversions: 1
          failures: 0
          failed: []
          formats:
          - {format: text/plain, count: 1, bytes: 21, converted: 1, failed: 0, fragments: 0, noRule: 0}
          files:
          - {path: derived/damaged-0c0ba1fa8872b825b152a77b-1-00000000-1.warc.gz, size: 1581, sha256: 8bb2e32c9e9943869a746c9c8328aea021a2c563ed49fe7da295c96d4d7c761e}
        inCustody: false
      lag: {election: '{number}', writer: '{number}', convert: '{number}', index: '{number}', submissions: '{number}', captures: '{number}', search: '{number}'}
      links: {}
      mirror: false
- ask: GET /health/liveness
  as: anonymous
  answer:
    status: 200
    headers: {content-type: application/json}
    body: {status: UP}
- ask: GET /health/readiness
  as: anonymous
  answer:
    status: 200
    headers: {content-type: application/json}
    body: {status: UP}
- ask: GET /openapi.json
  as: read
  answer:
    status: 200
    headers: {content-type: application/json}
    body: [GET /, GET /.well-known/resourcesync, GET /api/collections, 'GET /api/collections/{collection}', 'POST /api/collections/{collection}',
      'GET /api/collections/{collection}/annotate', 'POST /api/collections/{collection}/annotate', 'GET /api/collections/{collection}/block',
      'POST /api/collections/{collection}/block', 'GET /api/collections/{collection}/cdx', 'GET /api/collections/{collection}/collections', 'POST
        /api/collections/{collection}/collections', 'POST /api/collections/{collection}/derive', 'GET /api/collections/{collection}/derive/{job}',
      'GET /api/collections/{collection}/derived/{submission}/{ordinal}/{id}', 'GET /api/collections/{collection}/erase', 'POST /api/collections/{collection}/erase',
      'GET /api/collections/{collection}/erase/{job}', 'GET /api/collections/{collection}/export', 'POST /api/collections/{collection}/export',
      'GET /api/collections/{collection}/failed', 'POST /api/collections/{collection}/failed/dismiss', 'GET /api/collections/{collection}/get',
      'POST /api/collections/{collection}/held', 'GET /api/collections/{collection}/index', 'GET /api/collections/{collection}/index/{id}', 'GET
        /api/collections/{collection}/index/{id}/links', 'POST /api/collections/{collection}/rebuild', 'GET /api/collections/{collection}/rebuild/{job}',
      'GET /api/collections/{collection}/restore/{id}', 'GET /api/collections/{collection}/status', 'GET /api/collections/{collection}/submissions',
      'POST /api/collections/{collection}/submissions', 'GET /api/collections/{collection}/submissions/{id}', 'POST /api/collections/{collection}/sync',
      'GET /api/collections/{collection}/sync/{job}', 'POST /api/collections/{collection}/unblock', 'POST /api/collections/{collection}/verify',
      'GET /api/collections/{collection}/verify/{job}', GET /api/search, 'GET /assets/{name}', 'GET /cdx/{collection}', 'POST /cdx/{collection}',
      'GET /console/{collection}', 'GET /console/{collection}/submissions/{id}', 'GET /console/{collection}/submissions/{id}/records/{ordinal}',
      'GET /console/{collection}/timeline', 'GET /files/{collection}/{name}', GET /health/liveness, GET /health/readiness, 'GET /id/{collection}',
      'GET /id/{collection}/{rest}', 'POST /internal/shards/{partition}', GET /login, GET /openapi.json, GET /prometheus, 'GET /resourcesync/{collection}/{name}',
      GET /search, GET /wasapi/v1/webdata, 'GET /web/{collection}/{rest}', 'GET /websub/callback/{collection}/{key}', 'POST /websub/callback/{collection}/{key}',
      POST /websub/hub, '...']
- ask: GET /api/collections
  answer:
    status: 200
    headers: {content-type: application/json}
    body:
    - name: arrivals
      location: '{folder}/archive/arrivals'
      settings: {keepOriginals: false, derive: true, public: false}
    - name: harbour
      location: '{folder}/archive/harbour'
      settings: {title: The harbour, licence: 'https://example.org/licence', keepOriginals: false, derive: true, public: true}
- ask: GET /api/collections
  as: anonymous
  answer:
    status: 200
    headers: {content-type: application/json}
    body:
    - name: harbour
      location: ''
      settings: {title: The harbour, licence: 'https://example.org/licence', keepOriginals: false, derive: true, public: true}
- ask: GET /api/collections/harbour
  answer:
    status: 200
    headers: {content-type: application/json}
    body:
      name: harbour
      location: '{folder}/archive/harbour'
      settings: {title: The harbour, licence: 'https://example.org/licence', keepOriginals: false, derive: true, public: true}
- ask: GET /api/collections/harbour/collections
  answer:
    status: 200
    headers: {content-type: application/json}
    body:
      name: harbour
      location: '{folder}/archive/harbour'
      settings: {title: The harbour, licence: 'https://example.org/licence', keepOriginals: false, derive: true, public: true}
- ask: GET /api/collections/harbour/submissions
  as: read
  answer:
    status: 200
    headers: {content-type: application/json}
    body:
    - accepted:
        formatVersion: 1
        id: '{first}'
        name: first.warc.gz
        size: 3562
        at: '2026-12-26T12:23:15Z'
        custody: 9d4d5188-fc6e-40f6-bae0-226e3aa65462
        logFrom: 0
        derive: true
        keepOriginal: false
        framing: {container: gzip, format: WARC/1.0, migrated: false, reversible: true, records: 8, uncompressedSize: 5207, uncompressedSha256: 1a4eae8eac2c8e3d872e7a9a4620408ffec6c7afa9a2abea9322abc7d5cde156}
        types: {request: 1, response: 6, warcinfo: 1}
        segments: 0
        findings:
          damage: 0
          warnings: 0
          notes: 0
          counts: {}
          listed: []
      aliases: []
      archived:
        formatVersion: 1
        generation: 1
        at: '2026-12-26T12:23:15Z'
        file: {path: warcs/first-2610119c464811f4354e116a-1.warc.gz, size: 3562, sha256: '{first}'}
        table: {path: 'receipts/{first}/records-1-2610119c464811f4.jsonl.gz', size: 1288, sha256: 0114ecaecee3069de15beb9e7413643649a03301417fafa559ef3930fd06be8b}
        records: 8
        captures: 6
        duplicates: 0
        saved: 0
      released:
        formatVersion: 1
        at: '2026-12-26T12:23:15Z'
        copy:
          formatVersion: 1
          generation: 1
          at: '2026-12-26T12:23:15Z'
          file: {path: warcs/first-2610119c464811f4354e116a-1.warc.gz, size: 3562, sha256: '{first}'}
          table: {path: 'receipts/{first}/records-1-2610119c464811f4.jsonl.gz', size: 1288, sha256: 0114ecaecee3069de15beb9e7413643649a03301417fafa559ef3930fd06be8b}
          records: 8
          captures: 6
          duplicates: 0
          saved: 0
        superseded: []
      roundsAsked: 1
      derived:
        formatVersion: 1
        round: 1
        policy: '{string}'
        at: '2026-12-26T12:23:20Z'
        metadata: 5
        conversions: 5
        failures: 0
        failed: []
        formats:
        - {format: text/html, pronom: fmt/471, count: 2, bytes: 1375, converted: 2, failed: 0, fragments: 0, noRule: 0}
        - {format: text/plain, count: 2, bytes: 1253, converted: 2, failed: 0, fragments: 0, noRule: 0}
        - {format: image/bmp, pronom: fmt/116, count: 1, bytes: 102, converted: 1, failed: 0, fragments: 0, noRule: 0}
        files:
        - {path: derived/first-2610119c464811f4354e116a-1-00000000-1.warc.gz, size: 8500, sha256: c2bd95eb703da3d5731bd1f7b59cd104bac775d33d4f0f16ec483200cf0fb1fa}
      inCustody: false
    - accepted:
        formatVersion: 1
        id: '{withdrawn}'
        name: withdrawn.warc.gz
        size: 1758
        at: '2026-12-26T12:23:22Z'
        custody: 9022172a-17d9-4337-8412-346146527bd8
        logFrom: 4
        derive: true
        keepOriginal: false
        framing: {container: gzip, format: WARC/1.0, migrated: false, reversible: true, records: 4, uncompressedSize: 2512, uncompressedSha256: 61c0f487852fae224634852a400c76b4a5db92c187d32b952d5e115dcb143d3a}
        types: {response: 3, warcinfo: 1}
        segments: 0
        findings:
          damage: 0
          warnings: 0
          notes: 0
          counts: {}
          listed: []
      aliases: []
      archived:
        formatVersion: 1
        generation: 2
        at: '2026-12-26T12:23:38Z'
        file: {path: warcs/withdrawn-86c7e05178dd1fed008cd82c-2.warc.gz, size: 410, sha256: 2dfc405b5899307a562bbf35029ba72d7bb04521e2bd9ce2ea907c53916dae57}
        table: {path: 'receipts/{withdrawn}/records-2-2dfc405b5899307a.jsonl.gz', size: 670, sha256: 2ee606d60b60f3dade6070d270b23c18a42311ada0eb6a288344c9bee40da3f7}
        records: 4
        captures: 1
        duplicates: 0
        saved: 0
      released:
        formatVersion: 1
        at: '2026-12-26T12:23:38Z'
        copy:
          formatVersion: 1
          generation: 2
          at: '2026-12-26T12:23:38Z'
          file: {path: warcs/withdrawn-86c7e05178dd1fed008cd82c-2.warc.gz, size: 410, sha256: 2dfc405b5899307a562bbf35029ba72d7bb04521e2bd9ce2ea907c53916dae57}
          table: {path: 'receipts/{withdrawn}/records-2-2dfc405b5899307a.jsonl.gz', size: 670, sha256: 2ee606d60b60f3dade6070d270b23c18a42311ada0eb6a288344c9bee40da3f7}
          records: 4
          captures: 1
          duplicates: 0
          saved: 0
        superseded:
        - {path: warcs/withdrawn-86c7e05178dd1fed008cd82c-1.warc.gz, size: 1758, sha256: '{withdrawn}'}
        - {path: 'receipts/{withdrawn}/records-1-86c7e05178dd1fed.jsonl.gz', size: 828, sha256: 01f79f66ddd0ea75358bb17edc8b7e99739d75d1aa7555d3d35ce9c06b4407c5}
        erasure: 25
        erased: 2
      roundsAsked: 3
      derived:
        formatVersion: 1
        round: 3
        policy: '{string}'
        at: '2026-12-26T12:23:38Z'
        metadata: 1
        conversions: 1
        failures: 0
        failed: []
        formats:
        - {format: text/plain, count: 1, bytes: 23, converted: 1, failed: 0, fragments: 0, noRule: 0}
        files:
        - {path: derived/withdrawn-86c7e05178dd1fed008cd82c-2-00000000-1.warc.gz, size: 1589, sha256: 355ff200d6524b41395cdd1d45f24ef567f08c30be9ad827da9122dc7221de95}
      inCustody: false
    - accepted:
        formatVersion: 1
        id: '{second}'
        name: second.warc.gz
        size: 3158
        at: '2026-12-26T12:23:24Z'
        custody: b5e08143-bfc0-42a8-b935-c5818ebbe8ff
        logFrom: 8
        derive: true
        keepOriginal: false
        framing: {container: gzip, format: WARC/1.0, migrated: false, reversible: true, records: 6, uncompressedSize: 4645, uncompressedSha256: a77fede4442bc09730750b15b617ee88a115949da75b59d17fc16c65aceac08d}
        types: {response: 4, revisit: 1, warcinfo: 1}
        segments: 0
        findings:
          damage: 0
          warnings: 0
          notes: 0
          counts: {}
          listed: []
      aliases: []
      archived:
        formatVersion: 1
        generation: 2
        at: '2026-12-26T12:23:38Z'
        file: {path: warcs/second-73b0ee5f53eaf3c3b4a29f41-2.warc.gz, size: 2270, sha256: 46aadcfd13b7f0855a091d8e0285c64d532984faee697f87ae4024e159f1ea67}
        table: {path: 'receipts/{second}/records-2-46aadcfd13b7f085.jsonl.gz', size: 1435, sha256: 71662194e69522a04f09e254a54854e64e21cdca694f7825ed7ae45286f5196d}
        records: 6
        captures: 5
        duplicates: 3
        saved: 885
      released:
        formatVersion: 1
        at: '2026-12-26T12:23:38Z'
        copy:
          formatVersion: 1
          generation: 2
          at: '2026-12-26T12:23:38Z'
          file: {path: warcs/second-73b0ee5f53eaf3c3b4a29f41-2.warc.gz, size: 2270, sha256: 46aadcfd13b7f0855a091d8e0285c64d532984faee697f87ae4024e159f1ea67}
          table: {path: 'receipts/{second}/records-2-46aadcfd13b7f085.jsonl.gz', size: 1435, sha256: 71662194e69522a04f09e254a54854e64e21cdca694f7825ed7ae45286f5196d}
          records: 6
          captures: 5
          duplicates: 3
          saved: 885
        superseded:
        - {path: warcs/second-73b0ee5f53eaf3c3b4a29f41-1.warc.gz, size: 2007, sha256: b06684f4a889feb0d5f5ab8a4ec11113f6f4235aa9bfd1c1b00d3b0757c13d6f}
        - {path: 'receipts/{second}/records-1-b06684f4a889feb0.jsonl.gz', size: 1532, sha256: 57087ba71165c532c43dea367f17b46a1252be7873f4d5bdb0f870d9e9f0d5f6}
        erasure: 25
        erased: 0
      roundsAsked: 3
      derived:
        formatVersion: 1
        round: 3
        policy: '{string}'
        at: '2026-12-26T12:23:38Z'
        metadata: 1
        conversions: 1
        failures: 0
        failed: []
        formats:
        - {format: text/plain, count: 1, bytes: 630, converted: 1, failed: 0, fragments: 0, noRule: 0}
        files:
        - {path: derived/second-73b0ee5f53eaf3c3b4a29f41-2-00000000-1.warc.gz, size: 2000, sha256: 4153fa4841daeeb641bb6b69a336833fdb852bd3d5522750e69db9665b72ff79}
      inCustody: false
    - accepted:
        formatVersion: 1
        id: '{old}'
        name: old.arc
        size: 878
        at: '2026-12-26T12:23:26Z'
        custody: 3f7ea3b0-9c7e-4cf5-a611-87c012a1f8e1
        logFrom: 11
        derive: true
        keepOriginal: false
        framing: {container: plain, format: ARC/1, migrated: true, reversible: false, records: 3, uncompressedSize: 878, uncompressedSha256: '{old}'}
        types: {metadata: 1, response: 1, warcinfo: 1}
        segments: 0
        findings:
          damage: 0
          warnings: 0
          notes: 0
          counts: {}
          listed: []
      aliases: []
      archived:
        formatVersion: 1
        generation: 1
        at: '2026-12-26T12:23:26Z'
        file: {path: warcs/old-803880a3b4db9a00ac361e07-1.warc.gz, size: 1284, sha256: 4d3f8e2c780f842d452dc444ca8b62f915d64b00cd350437834ed74802493dba}
        table: {path: 'receipts/{old}/records-1-4d3f8e2c780f842d.jsonl.gz', size: 646, sha256: e6e6db32a91121de2415fb1946374994adf8627e40e36699b54dac527359a4f1}
        records: 3
        captures: 1
        duplicates: 0
        saved: 0
      released:
        formatVersion: 1
        at: '2026-12-26T12:23:26Z'
        copy:
          formatVersion: 1
          generation: 1
          at: '2026-12-26T12:23:26Z'
          file: {path: warcs/old-803880a3b4db9a00ac361e07-1.warc.gz, size: 1284, sha256: 4d3f8e2c780f842d452dc444ca8b62f915d64b00cd350437834ed74802493dba}
          table: {path: 'receipts/{old}/records-1-4d3f8e2c780f842d.jsonl.gz', size: 646, sha256: e6e6db32a91121de2415fb1946374994adf8627e40e36699b54dac527359a4f1}
          records: 3
          captures: 1
          duplicates: 0
          saved: 0
        superseded: []
      roundsAsked: 1
      derived:
        formatVersion: 1
        round: 1
        policy: '{string}'
        at: '2026-12-26T12:23:26Z'
        metadata: 1
        conversions: 1
        failures: 0
        failed: []
        formats:
        - {format: text/plain, count: 1, bytes: 629, converted: 1, failed: 0, fragments: 0, noRule: 0}
        files:
        - {path: derived/old-803880a3b4db9a00ac361e07-1-00000000-1.warc.gz, size: 2021, sha256: 1cfdc83453c8967fc2871454d16281d83c11d8f2c6cf7de82369d37de011b1b7}
      inCustody: false
    - accepted:
        formatVersion: 1
        id: '{damaged}'
        name: damaged.warc.gz
        size: 950
        at: '2026-12-26T12:23:27Z'
        custody: c2e1014f-4557-4f8d-b0c8-084ed3ce1765
        logFrom: 15
        derive: true
        keepOriginal: false
        framing: {container: gzip, format: WARC/1.0, migrated: false, reversible: false, records: 2, uncompressedSize: 1333, uncompressedSha256: 2c1e0efd56049e20df74ffa73bb9ee190f3c59bb21bbf4648a74c5c4b3397f77}
        types: {response: 1, warcinfo: 1}
        segments: 0
        findings:
          damage: 1
          warnings: 0
          notes: 0
          counts: {bad-compression: 1}
          listed:
          - code: bad-compression
            severity: damage
            at: {offset: 406, length: 544}
            cause: '{string}'
            remedy: '{string}'
      aliases: []
      archived:
        formatVersion: 1
        generation: 1
        at: '2026-12-26T12:23:28Z'
        file: {path: warcs/damaged-0c0ba1fa8872b825b152a77b-1.warc.gz, size: 406, sha256: 4fd73831dd9c5ec3ef7e02f8b98b027757cdfb5c829f9ddead774138c8852422}
        table: {path: 'receipts/{damaged}/records-1-4fd73831dd9c5ec3.jsonl.gz', size: 533, sha256: 300d325a4e7ab3b00dd5a834d471b408b9432f4b295c874d077241c447315f87}
        records: 2
        captures: 1
        duplicates: 0
        saved: 0
      released:
        formatVersion: 1
        at: '2026-12-26T12:23:28Z'
        copy:
          formatVersion: 1
          generation: 1
          at: '2026-12-26T12:23:28Z'
          file: {path: warcs/damaged-0c0ba1fa8872b825b152a77b-1.warc.gz, size: 406, sha256: 4fd73831dd9c5ec3ef7e02f8b98b027757cdfb5c829f9ddead774138c8852422}
          table: {path: 'receipts/{damaged}/records-1-4fd73831dd9c5ec3.jsonl.gz', size: 533, sha256: 300d325a4e7ab3b00dd5a834d471b408b9432f4b295c874d077241c447315f87}
          records: 2
          captures: 1
          duplicates: 0
          saved: 0
        superseded: []
      roundsAsked: 1
      derived:
        formatVersion: 1
        round: 1
        policy: '{string}'
        at: '2026-12-26T12:23:28Z'
        metadata: 1
        conversions: 1
        failures: 0
        failed: []
        formats:
        - {format: text/plain, count: 1, bytes: 21, converted: 1, failed: 0, fragments: 0, noRule: 0}
        files:
        - {path: derived/damaged-0c0ba1fa8872b825b152a77b-1-00000000-1.warc.gz, size: 1581, sha256: 8bb2e32c9e9943869a746c9c8328aea021a2c563ed49fe7da295c96d4d7c761e}
      inCustody: false
- ask: GET /api/collections/harbour/submissions/{old}
  answer:
    status: 200
    headers: {content-type: application/json}
    body:
      accepted:
        formatVersion: 1
        id: '{old}'
        name: old.arc
        size: 878
        at: '2026-12-26T12:23:26Z'
        custody: 3f7ea3b0-9c7e-4cf5-a611-87c012a1f8e1
        logFrom: 11
        derive: true
        keepOriginal: false
        framing: {container: plain, format: ARC/1, migrated: true, reversible: false, records: 3, uncompressedSize: 878, uncompressedSha256: '{old}'}
        types: {metadata: 1, response: 1, warcinfo: 1}
        segments: 0
        findings:
          damage: 0
          warnings: 0
          notes: 0
          counts: {}
          listed: []
      aliases: []
      archived:
        formatVersion: 1
        generation: 1
        at: '2026-12-26T12:23:26Z'
        file: {path: warcs/old-803880a3b4db9a00ac361e07-1.warc.gz, size: 1284, sha256: 4d3f8e2c780f842d452dc444ca8b62f915d64b00cd350437834ed74802493dba}
        table: {path: 'receipts/{old}/records-1-4d3f8e2c780f842d.jsonl.gz', size: 646, sha256: e6e6db32a91121de2415fb1946374994adf8627e40e36699b54dac527359a4f1}
        records: 3
        captures: 1
        duplicates: 0
        saved: 0
      released:
        formatVersion: 1
        at: '2026-12-26T12:23:26Z'
        copy:
          formatVersion: 1
          generation: 1
          at: '2026-12-26T12:23:26Z'
          file: {path: warcs/old-803880a3b4db9a00ac361e07-1.warc.gz, size: 1284, sha256: 4d3f8e2c780f842d452dc444ca8b62f915d64b00cd350437834ed74802493dba}
          table: {path: 'receipts/{old}/records-1-4d3f8e2c780f842d.jsonl.gz', size: 646, sha256: e6e6db32a91121de2415fb1946374994adf8627e40e36699b54dac527359a4f1}
          records: 3
          captures: 1
          duplicates: 0
          saved: 0
        superseded: []
      roundsAsked: 1
      derived:
        formatVersion: 1
        round: 1
        policy: '{string}'
        at: '2026-12-26T12:23:26Z'
        metadata: 1
        conversions: 1
        failures: 0
        failed: []
        formats:
        - {format: text/plain, count: 1, bytes: 629, converted: 1, failed: 0, fragments: 0, noRule: 0}
        files:
        - {path: derived/old-803880a3b4db9a00ac361e07-1-00000000-1.warc.gz, size: 2021, sha256: 1cfdc83453c8967fc2871454d16281d83c11d8f2c6cf7de82369d37de011b1b7}
      inCustody: false
- ask: GET /api/collections/harbour/restore/{old}
  as: read
  answer:
    status: 200
    headers: {cache-control: no-cache, content-type: application/octet-stream, x-content-type-options: nosniff}
    body: ['filedesc://old.arc 0.0.0.0 20010203040506 text/plain 68', 1 0 Harbour, URL IP-address Archive-date Content-type Archive-length, '',
      'http://harbour.example.org/berths.txt 192.0.2.1 20010203040507 text/plain 674', HTTP/1.1 200 OK, 'Content-Type: text/plain', '', 'Berth
        four is being dredged. mvtssfo iobkyrw hflnnuw lkggevb rwqdegi hntwbon mtxzura fyrafns dhghthb hqyddgv yevbntu hubvjng xnvmfmw azqjmia
        xyjlrgb zfmhqon gbbktid jtlmouv zcnusew pxgceca euiynhb clvdfkb ipnxwfm ptxbvwb gyxtxhv fqwrjee pcicupm oyjhsni juadmts uvbupmp kyahuam
        mnnyvbc xkviwhb ibweakw xcpikyt hovxcik jzcrtqh grhheoh vrjekjo cwzuqge nznzuyl jqweren hiwetuo wadxpdp abhildt fdlkdyh uevizlc uzxzero
        rwemslw hvffaur zoqcmjx qjyevau zliqnpz mhcspcc ijjlxgt ucodorw byjelbg ixkhcwd nngscfr gxdifxr xjncxmk qidsztj jvzjnyg xanzwkx ohlpcpx
        pehwlhn bzjghkk jrytqhj qnftayk deivahi gimzgmd riljakq sfraosn rcnqnde rconkec ']
- ask: GET /api/collections/harbour/restore/{first}
  as: mirror
  answer:
    status: 200
    headers: {cache-control: no-cache, content-type: application/octet-stream, x-content-type-options: nosniff}
    body: [warcinfo, 'request http://harbour.example.org/', 'response http://harbour.example.org/ 2024-03-05T10:15:00Z 00cd737769b45df7af53fb04f50bbcbe440c138d1c92cf6ef1886756eee2e6d6',
      'response http://harbour.example.org/tides.txt 2024-03-05T10:15:00Z 6243f78c27ff853ccca9a9928b3c4e275f995b1be701034a14fa917308e0b3a4', 'response
        http://harbour.example.org/chart.bmp 2024-03-05T10:15:00Z 3635ccdcb799b5bff3e134e2702229367b591e594a732fae2d6a4d4f847faabd', 'response
        http://harbour.example.org/private/letter.html 2024-03-05T10:15:00Z 996c5b29593ccf8bc14bab8f9f6b1c59a2e2183014056f49be07b976df892b7e',
      'response http://harbour.example.org/private/leaflet.txt 2024-03-05T10:15:00Z 6787813d3dcfd58ca6d3f1fa4334d23797c3a167f2fa5e02a531e7ead7ae1c53',
      'response http://harbour.example.org/moved 2024-03-05T10:15:00Z 1a2c13f151ee8fb1fe8ca1bf9ff4b68bc03afa9631df78c77c49f7782a521477', '...']
- ask: GET /api/collections/harbour/restore/{first}
  as: read
  answer:
    status: 403
    headers: {content-type: application/json}
    body: {message: '{string}'}
- ask: GET /api/collections/harbour/failed
  answer:
    status: 200
    headers: {content-type: application/json}
    body:
    - {formatVersion: 1, kind: damaged, subject: damaged.warc.gz, cause: '{string}', at: '2026-12-26T12:23:27Z'}
- ask: GET /api/collections/harbour/index
  varies: [searchLag]
  answer:
    status: 200
    headers: {content-type: application/json}
    body:
      ready: true
      inCustody: 0
      lag: '{number}'
      replays: []
      logEntries: 32
      searchLag: '{number}'
- ask: GET /api/collections/harbour/index/{second}/links
  answer:
    status: 200
    headers: {content-type: application/json}
    body:
      damage: 0
      warnings: 0
      notes: 0
      counts: {}
      listed: []
- ask: GET /api/collections/harbour/annotate
  answer:
    status: 200
    headers: {content-type: application/json}
    body:
    - about: {iri: 'urn:warcline:collection:harbour'}
      at: '2026-12-26T12:23:33Z'
      terms:
        creator: ['https://example.org/harbour-office']
    - about: {iri: 'urn:sha256:{old}', submission: '{old}'}
      at: '2026-12-26T12:23:34Z'
      terms:
        title: [The oldest crawl]
    - about: {iri: 'urn:uuid:00000000-0000-0000-0000-000000000002', submission: '{first}', ordinal: 2, url: 'http://harbour.example.org/', timestamp: '20240305101500'}
      at: '2026-12-26T12:23:36Z'
      terms:
        subject: [Navigation]
- ask: GET /api/collections/harbour/block
  answer:
    status: 200
    headers: {content-type: application/json}
    body:
    - number: 24
      at: '2026-12-26T12:23:37Z'
      takedown: {action: block, url: 'http://harbour.example.org/private/*', from: '', to: '', reason: Complaint 17, by: registrar}
- ask: GET /api/collections/harbour/erase
  answer:
    status: 200
    headers: {content-type: application/json}
    body: []
- ask: GET /api/collections/harbour/status
  as: anonymous
  answer:
    status: 401
    headers: {content-type: application/json, www-authenticate: Basic realm="Warcline"}
    body: {message: '{string}'}
- ask: GET /cdx/arrivals?url=harbour.example.org
  as: anonymous
  answer:
    status: 401
    headers: {content-type: application/json, www-authenticate: Basic realm="Warcline"}
    body: {message: '{string}'}
- ask: GET /cdx/harbour?url=harbour.example.org
  as: wrong
  answer:
    status: 401
    headers: {content-type: application/json, www-authenticate: Basic realm="Warcline"}
    body: {message: '{string}'}
- ask: POST /api/collections/harbour/verify
  as: read
  answer:
    status: 403
    headers: {content-type: application/json}
    body: {message: '{string}'}
- ask: GET /api/collections/absent/status
  answer:
    status: 404
    headers: {content-type: application/json}
    body: {message: '{string}'}
- ask: GET /api/collections/harbour/verify/absent
  answer:
    status: 404
    headers: {content-type: application/json}
    body: {message: '{string}'}
- ask: GET /no/such/route
  answer:
    status: 404
    headers: {content-type: application/json}
    body: {message: '{string}'}
- ask: GET /cdx/harbour?url=harbour.example.org&colour=red
  answer:
    status: 400
    headers: {content-type: application/json}
    body: {message: '{string}'}
- ask: GET /cdx/harbour
  answer:
    status: 400
    headers: {content-type: application/json}
    body: {message: '{string}'}
- ask: POST /cdx/harbour
  body: a line
  answer:
    status: 405
    headers: {allow: GET, content-type: application/json}
    body: {message: '{string}'}
- ask: POST /api/collections/harbour/block
  body: {url: harbour.example.org}
  answer:
    status: 400
    headers: {content-type: application/json}
    body: {message: '{string}'}
- ask: GET /api/collections/harbour/cdx
  as: anonymous
  answer:
    status: 200
    headers: {cache-control: no-cache, content-type: text/plain; charset=utf-8, x-content-type-options: nosniff}
    body: ['org,example,harbour)/ 20240305101500 http://harbour.example.org/ text/html 200 TAXUNCFP527TPWOI7Y2UUOR6XKO67RMA - - 696 382 first-2610119c464811f4354e116a-1.warc.gz',
      'org,example,harbour)/ 20240307101500 http://harbour.example.org/ warc/revisit - TAXUNCFP527TPWOI7Y2UUOR6XKO67RMA - - 372 171 second-73b0ee5f53eaf3c3b4a29f41-2.warc.gz',
      'org,example,harbour)/berths.txt 20010203040507 http://harbour.example.org/berths.txt text/plain 200 5LA6ZBO6YSM75S5N22VRVILWXQDLDLV7 -
        - 729 555 old-803880a3b4db9a00ac361e07-1.warc.gz', 'org,example,harbour)/chart.bmp 20240305101500 http://harbour.example.org/chart.bmp
        image/bmp 200 PGPWODYWVCLLVIOPB45RQV6PBJVGLU2A - - 247 1741 first-2610119c464811f4354e116a-1.warc.gz', 'org,example,harbour)/ferry.txt
        20240307101500 http://harbour.example.org/ferry.txt text/plain 200 7ZKW75QBL3XK3EVFD5DZKJOJUEPYRLIS - - 635 1287 second-73b0ee5f53eaf3c3b4a29f41-2.warc.gz',
      'org,example,harbour)/hours.txt 20240306101500 http://harbour.example.org/hours.txt text/plain 200 RJZDVY7YZYRF2F4XMH3CROCVFOO5FYLS - -
        240 170 withdrawn-86c7e05178dd1fed008cd82c-2.warc.gz', 'org,example,harbour)/index.html 20240307101500 http://harbour.example.org/index.html
        warc/revisit - TAXUNCFP527TPWOI7Y2UUOR6XKO67RMA - - 348 1922 second-73b0ee5f53eaf3c3b4a29f41-2.warc.gz', 'org,example,harbour)/leaflet.txt
        20240307101500 http://harbour.example.org/leaflet.txt text/plain 200 CMI7I5LAMUGZLKX4H2BJPNCHBGFA4LON - - 640 0 whole-{second}-3.warc.gz',
      'org,example,harbour)/moved 20240305101500 http://harbour.example.org/moved unk 301 3I42H3S6NNFQ2MSVX7XZKYAYSCX5QBYJ - - 228 3334 first-2610119c464811f4354e116a-1.warc.gz',
      'org,example,harbour)/sound.txt 20240308101500 http://harbour.example.org/sound.txt text/plain 200 R32UHDDGBAGBVJ5JTHYGPPXKXAKMMFSF - -
        237 169 damaged-0c0ba1fa8872b825b152a77b-1.warc.gz', 'org,example,harbour)/tides.txt 20240305101500 http://harbour.example.org/tides.txt
        text/plain 200 WIUPENEIL62I2MZRRGPY6MG27JS5E4KZ - - 663 1078 first-2610119c464811f4354e116a-1.warc.gz', 'org,example,harbour)/tides.txt
        20240307101500 http://harbour.example.org/tides.txt warc/revisit - WIUPENEIL62I2MZRRGPY6MG27JS5E4KZ - - 377 543 second-73b0ee5f53eaf3c3b4a29f41-2.warc.gz']
- ask: GET /cdx/harbour?url=harbour.example.org/tides.txt
  as: anonymous
  remember: {file: (first-\S+)}
  answer:
    status: 200
    headers: {cache-control: no-cache, content-type: text/plain; charset=utf-8, x-content-type-options: nosniff}
    body: ['org,example,harbour)/tides.txt 20240305101500 http://harbour.example.org/tides.txt text/plain 200 WIUPENEIL62I2MZRRGPY6MG27JS5E4KZ
        - - 663 1078 first-2610119c464811f4354e116a-1.warc.gz', 'org,example,harbour)/tides.txt 20240307101500 http://harbour.example.org/tides.txt
        warc/revisit - WIUPENEIL62I2MZRRGPY6MG27JS5E4KZ - - 377 543 second-73b0ee5f53eaf3c3b4a29f41-2.warc.gz']
- ask: GET /cdx/harbour?url=harbour.example.org/tides.txt&output=cdxj
  answer:
    status: 200
    headers: {cache-control: no-cache, content-type: text/x-cdxj; charset=utf-8, x-content-type-options: nosniff}
    body: ['org,example,harbour)/tides.txt 20240305101500 {"url":"http://harbour.example.org/tides.txt","mime":"text/plain","status":"200","digest":"WIUPENEIL62I2MZRRGPY6MG27JS5E4KZ","length":"663","offset":"1078","filename":"first-2610119c464811f4354e116a-1.warc.gz"}',
      'org,example,harbour)/tides.txt 20240307101500 {"url":"http://harbour.example.org/tides.txt","mime":"warc/revisit","digest":"WIUPENEIL62I2MZRRGPY6MG27JS5E4KZ","length":"377","offset":"543","filename":"second-73b0ee5f53eaf3c3b4a29f41-2.warc.gz"}']
- ask: GET /cdx/harbour?url=harbour.example.org/tides.txt&output=json&sort=reverse
  answer:
    status: 200
    headers: {cache-control: no-cache, content-type: application/json, x-content-type-options: nosniff}
    body:
    - [urlkey, timestamp, url, mime, status, digest, redirecturl, robotflags, length, offset, filename]
    - ['org,example,harbour)/tides.txt', 20240307101500, 'http://harbour.example.org/tides.txt', warc/revisit, null, WIUPENEIL62I2MZRRGPY6MG27JS5E4KZ,
      null, null, 377, 543, second-73b0ee5f53eaf3c3b4a29f41-2.warc.gz]
    - ['org,example,harbour)/tides.txt', 20240305101500, 'http://harbour.example.org/tides.txt', text/plain, 200, WIUPENEIL62I2MZRRGPY6MG27JS5E4KZ,
      null, null, 663, 1078, first-2610119c464811f4354e116a-1.warc.gz]
- ask: GET /cdx/harbour?url=harbour.example.org/tides.txt&output=jsondict&sort=closest&closest=20240308&limit=1
  answer:
    status: 200
    headers: {cache-control: no-cache, content-type: application/json, x-content-type-options: nosniff}
    body:
    - {urlkey: 'org,example,harbour)/tides.txt', timestamp: 20240307101500, url: 'http://harbour.example.org/tides.txt', mime: warc/revisit, digest: WIUPENEIL62I2MZRRGPY6MG27JS5E4KZ,
      length: 377, offset: 543, filename: second-73b0ee5f53eaf3c3b4a29f41-2.warc.gz}
- ask: GET /cdx/harbour?url=*.example.org&filter=status:200&from=2024&to=20240306&fl=timestamp,url,sha256
  answer:
    status: 200
    headers: {cache-control: no-cache, content-type: text/plain; charset=utf-8, x-content-type-options: nosniff}
    body: ['20240305101500 http://harbour.example.org/ 05d73db8c2cbcb670aab97e51b5aeb142d33964b01c24758f281b2693ce12220', '20240305101500 http://harbour.example.org/chart.bmp
        6aa5d35221324d5b3e0b5ab12f3f5df5670446e9d27cdab781c87348b2174f96', '20240306101500 http://harbour.example.org/hours.txt bf451d4847896eecf0303b2715cc9f64eed9a760e16c08a0fcaf381f19117b77',
      '20240305101500 http://harbour.example.org/tides.txt 785cab3cd41148e95ddbec3ceaacb4e3a1d831084b01507ed9eabe75de182b47']
- ask: GET /cdx/harbour?url=harbour.example.org&matchType=host&collapse=urlkey&limit=2&showResumeKey=true
  shows: [berths.txt]
  remember: {key: \n\n(\S+)}
  answer:
    status: 200
    headers: {content-type: text/plain; charset=utf-8}
    shows: [berths.txt]
- ask: GET /cdx/harbour?url=harbour.example.org&matchType=host&collapse=urlkey&limit=2&resumeKey={key}
  answer:
    status: 200
    headers: {cache-control: no-cache, content-type: text/plain; charset=utf-8, x-content-type-options: nosniff}
    body: ['org,example,harbour)/chart.bmp 20240305101500 http://harbour.example.org/chart.bmp image/bmp 200 PGPWODYWVCLLVIOPB45RQV6PBJVGLU2A
        - - 247 1741 first-2610119c464811f4354e116a-1.warc.gz', 'org,example,harbour)/ferry.txt 20240307101500 http://harbour.example.org/ferry.txt
        text/plain 200 7ZKW75QBL3XK3EVFD5DZKJOJUEPYRLIS - - 635 1287 second-73b0ee5f53eaf3c3b4a29f41-2.warc.gz']
- ask: GET /cdx/harbour?url=harbour.example.org/private/*
  answer:
    status: 200
    headers: {cache-control: no-cache, content-type: text/plain; charset=utf-8, x-content-type-options: nosniff}
    body: ''
- ask: GET /cdx/harbour?q=type:urlquery+url:http%253A%252F%252Fharbour.example.org%252F
  varies: [enddate]
  answer:
    status: 200
    headers: {cache-control: no-cache, content-type: application/xml; charset=utf-8, x-content-type-options: nosniff}
    body:
      xmlns: null
      wayback:
        results:
        - result:
          - urlkey: ['org,example,harbour)/', '...']
            url: ['http://harbour.example.org/', '...']
            capturedate: ['20240305101500', '...']
            mimetype: [text/html, '...']
            httpresponsecode: ['200', '...']
            digest: [TAXUNCFP527TPWOI7Y2UUOR6XKO67RMA, '...']
            redirecturl: ['-', '...']
            robotflags: ['-', '...']
            file: [first-2610119c464811f4354e116a-1.warc.gz, '...']
            compressedoffset: ['382', '...']
            compressedendoffset: ['696', '...']
          - urlkey: ['org,example,harbour)/', '...']
            url: ['http://harbour.example.org/', '...']
            capturedate: ['20240307101500', '...']
            mimetype: [warc/revisit, '...']
            httpresponsecode: ['-', '...']
            digest: [TAXUNCFP527TPWOI7Y2UUOR6XKO67RMA, '...']
            redirecturl: ['-', '...']
            robotflags: ['-', '...']
            file: [second-73b0ee5f53eaf3c3b4a29f41-2.warc.gz, '...']
            compressedoffset: ['171', '...']
            compressedendoffset: ['372', '...']
          - '...'
        - '...'
        request:
        - startdate: ['19960101000000', '...']
          enddate: '{array}'
          type: [urlquery, '...']
          firstreturned: ['0', '...']
          url: ['org,example,harbour)/', '...']
          resultsrequested: ['10000', '...']
          resultstype: [resultstypecapture, '...']
          numreturned: ['2', '...']
          numresults: ['2', '...']
        - '...'
- ask: POST /internal/shards/0
  body: {from: AA==, to: AA==, reverse: false, limit: 1}
  answer:
    status: 200
    headers: {content-type: application/json}
    body: []
- ask: GET /api/collections/harbour/get?url=harbour.example.org/tides.txt&at=2024-03-07
  as: anonymous
  answer:
    status: 200
    headers: {cache-control: no-cache, content-security-policy: '{string}', content-type: application/octet-stream, x-content-type-options: nosniff}
    body: 623 bytes with the SHA-256 785cab3cd41148e95ddbec3ceaacb4e3a1d831084b01507ed9eabe75de182b47
- ask: GET /api/collections/harbour/get?url=harbour.example.org/private/letter.html
  answer:
    status: 404
    headers: {content-type: application/json}
    body: {message: '{string}'}
- ask: GET /web/harbour/http://harbour.example.org/
  as: anonymous
  headers: {Accept-Datetime: 'Tue, 05 Mar 2024 12:00:00 GMT'}
  answer:
    status: 302
    headers:
      link: ['<http://harbour.example.org/>; rel="original"', '<{server}/web/harbour/timemap/link/http://harbour.example.org/>; rel="timemap";
          type="application/link-format"', '<{server}/web/harbour/20240305101500id_/http://harbour.example.org/>; rel="memento"; datetime="Tue,
          05 Mar 2024 10:15:00 GMT"', '...']
      location: '{server}/web/harbour/20240305101500id_/http://harbour.example.org/'
      vary: accept-datetime
    body: ''
- ask: GET /web/harbour/timemap/link/http://harbour.example.org/
  as: anonymous
  answer:
    status: 200
    headers:
      cache-control: no-cache
      content-security-policy: '{string}'
      content-type: application/link-format
      link: ['<{server}/web/harbour/timemap/link/http://harbour.example.org/>; rel="timemap"; type="application/link-format"; anchor="http://harbour.example.org/"',
        '...']
      x-content-type-options: nosniff
    body: ['<http://harbour.example.org/>; rel="original"', '<{server}/web/harbour/http://harbour.example.org/>; rel="timegate"', '<{server}/web/harbour/timemap/link/http://harbour.example.org/>;
        rel="self"; type="application/link-format"', '<{server}/web/harbour/20240305101500id_/http://harbour.example.org/>; rel="first memento";
        datetime="Tue, 05 Mar 2024 10:15:00 GMT"', '<{server}/web/harbour/20240307101500id_/http://harbour.example.org/>; rel="last memento";
        datetime="Thu, 07 Mar 2024 10:15:00 GMT"', '...']
- ask: GET /web/harbour/20240307101500id_/http://harbour.example.org/
  as: anonymous
  answer:
    status: 200
    headers:
      cache-control: no-cache
      content-security-policy: '{string}'
      content-type: text/html; charset=utf-8
      link: ['<http://harbour.example.org/>; rel="original"', '<{server}/web/harbour/http://harbour.example.org/>; rel="timegate"', '<{server}/web/harbour/timemap/link/http://harbour.example.org/>;
          rel="timemap"; type="application/link-format"', '<{server}/id/harbour/{second}/1>; rel="collection"; type="text/html"', '<{server}/id/harbour/{second}/1/linkset>;
          rel="linkset"; type="application/linkset"', '<{server}/id/harbour/{second}/1/linkset.json>; rel="linkset"; type="application/linkset+json"',
        '<{server}/api/collections/harbour/derived/{first}/2/73af236a-6549-31e4-a19a-8a0bff58940f>; rel="alternate"; type="text/plain; charset=utf-8"',
        '<{server}/api/collections/harbour/derived/{first}/2/b34a8935-d3d0-3e39-8696-58ae39c36950>; rel="describedby"; type="application/ld+json"',
        '...']
      memento-datetime: Thu, 07 Mar 2024 10:15:00 GMT
      vary: accept
      x-archive-orig-content-type: text/html; charset=utf-8
      x-archive-orig-server: quay
      x-content-type-options: nosniff
    body: 692 bytes with the SHA-256 05d73db8c2cbcb670aab97e51b5aeb142d33964b01c24758f281b2693ce12220
- ask: GET /web/harbour/20240307101500id_/http://harbour.example.org/index.html
  answer:
    status: 200
    headers:
      cache-control: no-cache
      content-security-policy: '{string}'
      content-type: text/html; charset=utf-8
      link: ['<http://harbour.example.org/index.html>; rel="original"', '<{server}/web/harbour/http://harbour.example.org/index.html>; rel="timegate"',
        '<{server}/web/harbour/timemap/link/http://harbour.example.org/index.html>; rel="timemap"; type="application/link-format"', '<{server}/id/harbour/{second}/5>;
          rel="collection"; type="text/html"', '<{server}/id/harbour/{second}/5/linkset>; rel="linkset"; type="application/linkset"', '<{server}/id/harbour/{second}/5/linkset.json>;
          rel="linkset"; type="application/linkset+json"', '<{server}/api/collections/harbour/derived/{first}/2/73af236a-6549-31e4-a19a-8a0bff58940f>;
          rel="alternate"; type="text/plain; charset=utf-8"', '<{server}/api/collections/harbour/derived/{first}/2/b34a8935-d3d0-3e39-8696-58ae39c36950>;
          rel="describedby"; type="application/ld+json"', '...']
      memento-datetime: Thu, 07 Mar 2024 10:15:00 GMT
      vary: accept
      x-archive-orig-content-type: text/html; charset=utf-8
      x-archive-orig-server: quay
      x-content-type-options: nosniff
    body: 692 bytes with the SHA-256 05d73db8c2cbcb670aab97e51b5aeb142d33964b01c24758f281b2693ce12220
- ask: GET /web/harbour/20240307101500id_/http://harbour.example.org/ferry.txt
  answer:
    status: 200
    headers:
      cache-control: no-cache
      content-security-policy: '{string}'
      content-type: text/plain
      link: ['<http://harbour.example.org/ferry.txt>; rel="original"', '<{server}/web/harbour/http://harbour.example.org/ferry.txt>; rel="timegate"',
        '<{server}/web/harbour/timemap/link/http://harbour.example.org/ferry.txt>; rel="timemap"; type="application/link-format"', '<{server}/id/harbour/{second}/4>;
          rel="collection"; type="text/html"', '<{server}/id/harbour/{second}/4/linkset>; rel="linkset"; type="application/linkset"', '<{server}/id/harbour/{second}/4/linkset.json>;
          rel="linkset"; type="application/linkset+json"', '<{server}/api/collections/harbour/derived/{second}/4/bd0818fd-dd61-31ba-b8f5-0f4ca5437e8f>;
          rel="alternate"; type="text/plain; charset=utf-8"', '<{server}/api/collections/harbour/derived/{second}/4/f12cb1c9-1658-3237-aa91-e34a2369ebd5>;
          rel="describedby"; type="application/ld+json"', '...']
      memento-datetime: Thu, 07 Mar 2024 10:15:00 GMT
      vary: accept
      x-archive-orig-content-type: text/plain
      x-content-type-options: nosniff
    body: 630 bytes with the SHA-256 334bc73909cd98a4d5549baa1df1ea18d5be8e5b03c56b706b03217a3f0806ee
- ask: GET /web/harbour/2024id_/http://harbour.example.org/tides.txt
  answer:
    status: 302
    headers:
      link: ['<http://harbour.example.org/tides.txt>; rel="original"', '...']
      location: '{server}/web/harbour/20240305101500id_/http://harbour.example.org/tides.txt'
    body: ''
- ask: GET /web/harbour/20240305101500id_/http://harbour.example.org/moved
  answer:
    status: 301
    headers:
      cache-control: no-cache
      content-security-policy: '{string}'
      content-type: application/octet-stream
      link: ['<http://harbour.example.org/moved>; rel="original"', '<{server}/web/harbour/http://harbour.example.org/moved>; rel="timegate"',
        '<{server}/web/harbour/timemap/link/http://harbour.example.org/moved>; rel="timemap"; type="application/link-format"', '<{server}/id/harbour/{first}/7>;
          rel="collection"; type="text/html"', '<{server}/id/harbour/{first}/7/linkset>; rel="linkset"; type="application/linkset"', '<{server}/id/harbour/{first}/7/linkset.json>;
          rel="linkset"; type="application/linkset+json"', '...']
      location: '{server}/web/harbour/20240305101500id_/http://harbour.example.org/'
      memento-datetime: Tue, 05 Mar 2024 10:15:00 GMT
      vary: accept
      x-archive-orig-location: http://harbour.example.org/
      x-content-type-options: nosniff
    body: ''
- ask: GET /web/harbour/20240305101500id_/http://harbour.example.org/private/letter.html
  answer:
    status: 404
    headers: {content-type: application/json}
    body: {message: '{string}'}
- ask: GET /web/harbour/20240306101500id_/http://harbour.example.org/withdrawn/report.html
  answer:
    status: 404
    headers: {content-type: application/json}
    body: {message: '{string}'}
- ask: HEAD /web/harbour/20240305101500id_/http://harbour.example.org/chart.bmp
  remember: {conversion: '/4/([0-9a-f-]{36})>; rel="alternate'}
  answer:
    status: 200
    headers:
      content-security-policy: '{string}'
      content-type: image/bmp
      link: ['<http://harbour.example.org/chart.bmp>; rel="original"', '<{server}/web/harbour/http://harbour.example.org/chart.bmp>; rel="timegate"',
        '<{server}/web/harbour/timemap/link/http://harbour.example.org/chart.bmp>; rel="timemap"; type="application/link-format"', '<{server}/id/harbour/{first}/4>;
          rel="collection"; type="text/html"', '<{server}/id/harbour/{first}/4/linkset>; rel="linkset"; type="application/linkset"', '<{server}/id/harbour/{first}/4/linkset.json>;
          rel="linkset"; type="application/linkset+json"', '<{server}/api/collections/harbour/derived/{first}/4/65ee5a00-9801-325f-90e9-bd35ecaa6587>;
          rel="alternate"; type="image/png"', '<{server}/api/collections/harbour/derived/{first}/4/87edf86e-e17d-3642-998e-b59a3effb311>; rel="describedby";
          type="application/ld+json"', '...']
      memento-datetime: Tue, 05 Mar 2024 10:15:00 GMT
      vary: accept
      x-archive-orig-content-type: image/bmp
    body: ''
- ask: GET /web/harbour/20240305101500id_/http://harbour.example.org/chart.bmp
  headers: {Accept: image/png}
  answer:
    status: 200
    headers:
      cache-control: no-cache
      content-location: '{server}/api/collections/harbour/derived/{first}/4/65ee5a00-9801-325f-90e9-bd35ecaa6587'
      content-security-policy: '{string}'
      content-type: image/png
      link: ['<http://harbour.example.org/chart.bmp>; rel="original"', '<{server}/web/harbour/http://harbour.example.org/chart.bmp>; rel="timegate"',
        '<{server}/web/harbour/timemap/link/http://harbour.example.org/chart.bmp>; rel="timemap"; type="application/link-format"', '<{server}/id/harbour/{first}/4>;
          rel="collection"; type="text/html"', '<{server}/id/harbour/{first}/4/linkset>; rel="linkset"; type="application/linkset"', '<{server}/id/harbour/{first}/4/linkset.json>;
          rel="linkset"; type="application/linkset+json"', '<{server}/api/collections/harbour/derived/{first}/4/65ee5a00-9801-325f-90e9-bd35ecaa6587>;
          rel="alternate"; type="image/png"', '<{server}/api/collections/harbour/derived/{first}/4/87edf86e-e17d-3642-998e-b59a3effb311>; rel="describedby";
          type="application/ld+json"', '...']
      memento-datetime: Tue, 05 Mar 2024 10:15:00 GMT
      vary: accept
      x-content-type-options: nosniff
    body: 69 bytes with the SHA-256 bac9fcc4ea363e9ab846d6c6c1b61d2abe6a1bb53052a4ea533a94e4e33930a1
- ask: GET /api/collections/harbour/derived/{first}/4/{conversion}
  as: anonymous
  answer:
    status: 200
    headers: {cache-control: no-cache, content-security-policy: '{string}', content-type: image/png, x-content-type-options: nosniff}
    body: 69 bytes with the SHA-256 bac9fcc4ea363e9ab846d6c6c1b61d2abe6a1bb53052a4ea533a94e4e33930a1
- ask: GET /files/harbour/{file}
  as: mirror
  answer:
    status: 200
    headers:
      accept-ranges: bytes
      cache-control: no-cache
      content-security-policy: '{string}'
      content-type: application/warc
      link: ['<{server}/id/harbour/{first}>; rel="collection"; type="text/html"', '<{server}/id/harbour/{first}/linkset>; rel="linkset"; type="application/linkset"',
        '<{server}/id/harbour/{first}/linkset.json>; rel="linkset"; type="application/linkset+json"', '...']
      x-content-type-options: nosniff
    body: [warcinfo, 'request http://harbour.example.org/', 'response http://harbour.example.org/ 2024-03-05T10:15:00Z 00cd737769b45df7af53fb04f50bbcbe440c138d1c92cf6ef1886756eee2e6d6',
      'response http://harbour.example.org/tides.txt 2024-03-05T10:15:00Z 6243f78c27ff853ccca9a9928b3c4e275f995b1be701034a14fa917308e0b3a4', 'response
        http://harbour.example.org/chart.bmp 2024-03-05T10:15:00Z 3635ccdcb799b5bff3e134e2702229367b591e594a732fae2d6a4d4f847faabd', 'response
        http://harbour.example.org/private/letter.html 2024-03-05T10:15:00Z 996c5b29593ccf8bc14bab8f9f6b1c59a2e2183014056f49be07b976df892b7e',
      'response http://harbour.example.org/private/leaflet.txt 2024-03-05T10:15:00Z 6787813d3dcfd58ca6d3f1fa4334d23797c3a167f2fa5e02a531e7ead7ae1c53',
      'response http://harbour.example.org/moved 2024-03-05T10:15:00Z 1a2c13f151ee8fb1fe8ca1bf9ff4b68bc03afa9631df78c77c49f7782a521477', '...']
- ask: GET /files/harbour/{file}
  as: anonymous
  answer:
    status: 403
    headers: {content-type: application/json}
    body: {message: '{string}'}
- ask: GET /files/harbour/warcs/{file}
  as: anonymous
  headers: {Range: bytes=1-99}
  answer:
    status: 206
    headers:
      accept-ranges: bytes
      cache-control: no-cache
      content-range: bytes 1-99/3562
      content-security-policy: '{string}'
      content-type: application/warc
      link: ['<{server}/id/harbour>; rel="collection"; type="text/html"', '<{server}/id/harbour/linkset>; rel="linkset"; type="application/linkset"',
        '<{server}/id/harbour/linkset.json>; rel="linkset"; type="application/linkset+json"', '...']
      x-content-type-options: nosniff
    body: 99 bytes with the SHA-256 97e87ff036701e3b774ea88322cb91153f273d041fd38457e7c394825e8173cd
- ask: GET /files/harbour/log/000000000001.json
  as: mirror
  answer:
    status: 200
    headers:
      accept-ranges: bytes
      cache-control: no-cache
      content-security-policy: '{string}'
      content-type: application/json
      link: ['<{server}/id/harbour>; rel="collection"; type="text/html"', '<{server}/id/harbour/linkset>; rel="linkset"; type="application/linkset"',
        '<{server}/id/harbour/linkset.json>; rel="linkset"; type="application/linkset+json"', '...']
      x-content-type-options: nosniff
    body:
      formatVersion: 1
      number: 1
      at: '2026-12-26T12:23:15Z'
      step: '{first} accepted'
      added:
      - {path: 'receipts/{first}/accepted.json', size: 775, sha256: 3ff8c479ded4544ccf3702e53a3e608853885fd07a56727a9330632a9fb67203}
      - {path: provenance/first-2610119c464811f4354e116a-ingest.warc.gz, size: 2811, sha256: fcb9726d8b2d4b81277a235ff2a2da7e24bb53b9851bf24bf5db988b6bc39da1}
      removed: []
- ask: GET /api/collections/harbour/export?url=harbour.example.org/&from=2024-03-07
  as: anonymous
  answer:
    status: 200
    headers: {cache-control: no-cache, content-disposition: attachment; filename="harbour.warc.gz", content-type: application/warc, x-content-type-options: nosniff}
    body: [warcinfo, warcinfo, 'response http://harbour.example.org/ 2024-03-07T10:15:00Z 00cd737769b45df7af53fb04f50bbcbe440c138d1c92cf6ef1886756eee2e6d6',
      warcinfo, 'conversion http://harbour.example.org/', 'metadata http://harbour.example.org/', '...']
- ask: POST /api/collections/harbour/export?format=wacz
  body: harbour.example.org/tides.txt
  answer:
    status: 200
    headers: {cache-control: no-cache, content-disposition: attachment; filename="harbour.wacz", content-type: application/wacz, x-content-type-options: nosniff}
    body: [archive/data.warc.gz, indexes/index.cdx, pages/pages.jsonl, datapackage.json, datapackage-digest.json, '...']
- ask: GET /api/search?q=lighthouse
  as: anonymous
  varies: [total]
  answer:
    status: 200
    headers: {content-type: application/json}
    body:
      total: '{number}'
      hits:
      - collection: harbour
        title: Harbour office
        format: text/html
        sha256: 05d73db8c2cbcb670aab97e51b5aeb142d33964b01c24758f281b2693ce12220
        snippet:
        - {text: 'Harbour office The ', match: false}
        - {text: lighthouse, match: true}
        - {text: ' is open. nroczzr dnhckcm rsbmqqc cezztps qgsbxrh beysqes gceaayv zluhica ixrldcm mcccehb igtuboq kufkhxi vdvlpqw ', match: false}
        captures:
        - {url: 'http://harbour.example.org/', timestamp: '20240305101500', submission: '{first}', ordinal: 2}
        - {url: 'http://harbour.example.org/', timestamp: '20240307101500', submission: '{second}', ordinal: 1}
        - {url: 'http://harbour.example.org/index.html', timestamp: '20240307101500', submission: '{second}', ordinal: 5}
        moreCaptures: false
- ask: GET /api/search?q=navigation&collection=harbour&type=annotation
  varies: [total]
  answer:
    status: 200
    headers: {content-type: application/json}
    body:
      total: '{number}'
      hits:
      - collection: harbour
        annotates: {iri: 'urn:uuid:00000000-0000-0000-0000-000000000002', submission: '{first}', ordinal: 2, url: 'http://harbour.example.org/',
          timestamp: '20240305101500'}
        snippet:
        - {text: Navigation, match: true}
        captures:
        - {url: 'http://harbour.example.org/', timestamp: '20240305101500', submission: '{first}', ordinal: 2}
        moreCaptures: false
- ask: GET /api/search?q=kittiwake
  varies: [total]
  answer:
    status: 200
    headers: {content-type: application/json}
    body:
      total: '{number}'
      hits: []
- ask: GET /.well-known/resourcesync
  as: anonymous
  answer:
    status: 200
    headers: {content-type: application/xml, x-content-type-options: nosniff}
    body:
      xmlns: http://www.sitemaps.org/schemas/sitemap/0.9
      urlset:
        ln:
        - {href: '{server}/', rel: describedby}
        - '...'
        md:
        - {capability: description}
        - '...'
        url:
        - loc: ['{server}/resourcesync/harbour/capabilitylist.xml', '...']
          md:
          - {capability: capabilitylist}
          - '...'
          ln:
          - {href: '{server}/id/harbour', rel: describedby}
          - '...'
        - '...'
- ask: GET /resourcesync/harbour/capabilitylist.xml
  as: anonymous
  answer:
    status: 200
    headers: {content-type: application/xml, x-content-type-options: nosniff}
    body:
      xmlns: http://www.sitemaps.org/schemas/sitemap/0.9
      urlset:
        ln:
        - {href: '{server}/.well-known/resourcesync', rel: up}
        - {href: '{server}/id/harbour', rel: describedby}
        - {href: 'urn:warcline:collection', rel: profile}
        - '...'
        md:
        - {capability: capabilitylist}
        - '...'
        url:
        - loc: ['{server}/resourcesync/harbour/resourcelist.xml', '...']
          md:
          - {capability: resourcelist}
          - '...'
        - loc: ['{server}/resourcesync/harbour/changelist.xml', '...']
          md:
          - {capability: changelist}
          - '...'
        - loc: ['{server}/resourcesync/harbour/resourcedump.xml', '...']
          md:
          - {capability: resourcedump}
          - '...'
        - loc: ['{server}/resourcesync/harbour/notifications.xml', '...']
          md:
          - {capability: change-notification}
          - '...'
          ln:
          - {href: '{server}/websub/hub', rel: hub}
          - '...'
        - '...'
- ask: GET /resourcesync/harbour/resourcelist.xml
  as: anonymous
  shows: [warcs/old-, originals/old-, derived/old-, provenance/old-]
  answer:
    status: 200
    headers: {content-type: application/xml}
    shows: [warcs/old-, originals/old-, derived/old-, provenance/old-]
- ask: GET /resourcesync/harbour/resourcelist.xml
  as: mirror
  varies: [at]
  answer:
    status: 200
    headers: {content-type: application/xml, x-content-type-options: nosniff}
    body:
      xmlns: http://www.sitemaps.org/schemas/sitemap/0.9
      urlset:
        ln:
        - {href: '{server}/resourcesync/harbour/capabilitylist.xml', rel: up}
        - '...'
        md:
        - {at: '{string}', capability: resourcelist}
        - '...'
        url:
        - loc: ['{server}/files/harbour/receipts/{first}/accepted.json', '...']
          lastmod: ['2026-12-26T12:23:15Z', '...']
          md:
          - {hash: 'sha-256:3ff8c479ded4544ccf3702e53a3e608853885fd07a56727a9330632a9fb67203', length: '775', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/provenance/first-2610119c464811f4354e116a-ingest.warc.gz', '...']
          lastmod: ['2026-12-26T12:23:15Z', '...']
          md:
          - {hash: 'sha-256:fcb9726d8b2d4b81277a235ff2a2da7e24bb53b9851bf24bf5db988b6bc39da1', length: '2811', type: application/warc}
          - '...'
        - loc: ['{server}/files/harbour/log/000000000001.json', '...']
          lastmod: ['2026-12-26T12:23:15Z', '...']
          md:
          - {hash: 'sha-256:74ae047701d6f4f9854535fa646f8edf9843feeeb7cbe03e0bb2137e7221871c', length: '590', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/warcs/first-2610119c464811f4354e116a-1.warc.gz', '...']
          lastmod: ['2026-12-26T12:23:15Z', '...']
          md:
          - {hash: 'sha-256:{first}', length: '3562', type: application/warc}
          - '...'
        - loc: ['{server}/files/harbour/receipts/{first}/records-1-2610119c464811f4.jsonl.gz', '...']
          lastmod: ['2026-12-26T12:23:15Z', '...']
          md:
          - {hash: 'sha-256:0114ecaecee3069de15beb9e7413643649a03301417fafa559ef3930fd06be8b', length: '1288', type: application/gzip}
          - '...'
        - loc: ['{server}/files/harbour/receipts/{first}/archived.json', '...']
          lastmod: ['2026-12-26T12:23:15Z', '...']
          md:
          - {hash: 'sha-256:07fe9a809502e0ee347ae96e93f3acb662200d11f7d0051d5b561cec62404474', length: '577', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/log/000000000002.json', '...']
          lastmod: ['2026-12-26T12:23:15Z', '...']
          md:
          - {hash: 'sha-256:571f3b0d871609f6eed46d62a45db4a06ac87f6e45bc1a39ccec3afad66dfc47', length: '899', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/provenance/first-2610119c464811f4354e116a-dedupe.warc.gz', '...']
          lastmod: ['2026-12-26T12:23:16Z', '...']
          md:
          - {hash: 'sha-256:ee2955b1b11291b948ded55e0d875342af7234cb980c1ddeeed1f7ff5b5110ea', length: '2001', type: application/warc}
          - '...'
        - loc: ['{server}/files/harbour/receipts/{first}/released.json', '...']
          lastmod: ['2026-12-26T12:23:16Z', '...']
          md:
          - {hash: 'sha-256:22ee6447aa90697158bec6a37afdf6c68801f27babdf4dce4e7bded8b2e6a288', length: '706', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/log/000000000003.json', '...']
          lastmod: ['2026-12-26T12:23:16Z', '...']
          md:
          - {hash: 'sha-256:0367103ad77c6e5a7160c55cb25497de8cc9e09729341700ff10a1e14459a5ca', length: '673', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/derived/first-2610119c464811f4354e116a-1-00000000-1.warc.gz', '...']
          lastmod: ['2026-12-26T12:23:20Z', '...']
          md:
          - {hash: 'sha-256:c2bd95eb703da3d5731bd1f7b59cd104bac775d33d4f0f16ec483200cf0fb1fa', length: '8500', type: application/warc}
          - '...'
        - loc: ['{server}/files/harbour/provenance/first-2610119c464811f4354e116a-derive-1-00000000-1.warc.gz', '...']
          lastmod: ['2026-12-26T12:23:20Z', '...']
          md:
          - {hash: 'sha-256:60b40594f4cd87ce716c0d1e9357a6aa2346899dbcc6a464716ec6aace1a72cb', length: '2275', type: application/warc}
          - '...'
        - loc: ['{server}/files/harbour/log/000000000004.json', '...']
          lastmod: ['2026-12-26T12:23:20Z', '...']
          md:
          - {hash: 'sha-256:94076a0f3197dbf28e7e88353b8cb653d808776ec16fa80578e5d052b0150be7', length: '671', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/receipts/{withdrawn}/accepted.json', '...']
          lastmod: ['2026-12-26T12:23:22Z', '...']
          md:
          - {hash: 'sha-256:a52429758b7eea5fd62b4e0f2832e09effd35d97075c0530181d605c873d02db', length: '760', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/provenance/withdrawn-86c7e05178dd1fed008cd82c-ingest.warc.gz', '...']
          lastmod: ['2026-12-26T12:23:22Z', '...']
          md:
          - {hash: 'sha-256:76e2d5f9c21342d0109a884b15675ba67bf916f447ae292f1942bc5515f3a5f3', length: '2817', type: application/warc}
          - '...'
        - loc: ['{server}/files/harbour/log/000000000005.json', '...']
          lastmod: ['2026-12-26T12:23:22Z', '...']
          md:
          - {hash: 'sha-256:151dc796d127a905f5299cf8e3bedd9b99c24b29a559d8f5f20058ec931ac4db', length: '677', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/receipts/{withdrawn}/archived.json', '...']
          lastmod: ['2026-12-26T12:23:22Z', '...']
          md:
          - {hash: 'sha-256:8bc405866dd8367edec38272f421255ef44e686ad2f87de26bddf7c51a5b2603', length: '580', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/log/000000000006.json', '...']
          lastmod: ['2026-12-26T12:23:22Z', '...']
          md:
          - {hash: 'sha-256:723f3f87bbefaa77a2ec7e5b6682e3534698fea5d98bb339c16e32780099f641', length: '902', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/provenance/withdrawn-86c7e05178dd1fed008cd82c-dedupe.warc.gz', '...']
          lastmod: ['2026-12-26T12:23:22Z', '...']
          md:
          - {hash: 'sha-256:23dbbff6e8136c969f68e7c0425de260976c726a9b36b5531312dc4346d2270a', length: '2003', type: application/warc}
          - '...'
        - loc: ['{server}/files/harbour/receipts/{withdrawn}/released.json', '...']
          lastmod: ['2026-12-26T12:23:22Z', '...']
          md:
          - {hash: 'sha-256:71cf12197c783538361f4c932de19a1da6d72859f431134ff775f3aefb50bca7', length: '709', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/log/000000000007.json', '...']
          lastmod: ['2026-12-26T12:23:22Z', '...']
          md:
          - {hash: 'sha-256:32b901dcd2922473ea51d0bb0b51c6ea9851f00d8f0e2593b791436d444d6936', length: '677', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/provenance/withdrawn-86c7e05178dd1fed008cd82c-derive-1-00000000-1.warc.gz', '...']
          lastmod: ['2026-12-26T12:23:22Z', '...']
          md:
          - {hash: 'sha-256:98be8deba69b27acb6a0ec264d809a038b499c2ec6fe7e864e40240f20e030b3', length: '1158', type: application/warc}
          - '...'
        - loc: ['{server}/files/harbour/log/000000000008.json', '...']
          lastmod: ['2026-12-26T12:23:22Z', '...']
          md:
          - {hash: 'sha-256:02fbc3e489258c90f00f796c2185be300cc6daeabe6d2821ef6ca65982094318', length: '679', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/receipts/{second}/accepted.json', '...']
          lastmod: ['2026-12-26T12:23:24Z', '...']
          md:
          - {hash: 'sha-256:b5ad06d6d5ffc3430b6de787b76b27abe978d38f97660fe3f64ba1320d10aa8a', length: '776', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/provenance/second-73b0ee5f53eaf3c3b4a29f41-ingest.warc.gz', '...']
          lastmod: ['2026-12-26T12:23:24Z', '...']
          md:
          - {hash: 'sha-256:35900cc719967bcd2f4d0d3b3f4a747dbc374b679632ad9778e095bfdce75ee7', length: '2808', type: application/warc}
          - '...'
        - loc: ['{server}/files/harbour/log/000000000009.json', '...']
          lastmod: ['2026-12-26T12:23:24Z', '...']
          md:
          - {hash: 'sha-256:43f221b4a9ad16e48c8010855befe4e1b62469a1f162ea0e9ae4ba71b278b795', length: '674', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/receipts/{second}/archived.json', '...']
          lastmod: ['2026-12-26T12:23:24Z', '...']
          md:
          - {hash: 'sha-256:4efdbac119b2c7526c1f9451e351927287b4043b3197b975d4586ea3260a5b74', length: '581', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/log/000000000010.json', '...']
          lastmod: ['2026-12-26T12:23:24Z', '...']
          md:
          - {hash: 'sha-256:156c0f103d42b48edf6db189f2ab8d52da579169a17ecaa4dd0cd2e265ce7cc9', length: '901', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/provenance/second-73b0ee5f53eaf3c3b4a29f41-dedupe.warc.gz', '...']
          lastmod: ['2026-12-26T12:23:24Z', '...']
          md:
          - {hash: 'sha-256:b24cbded5e96770a36ffb0430a84cc6f1568bbea4b8fdf8b9ca8da1867deb9ab', length: '2113', type: application/warc}
          - '...'
        - loc: ['{server}/files/harbour/receipts/{second}/released.json', '...']
          lastmod: ['2026-12-26T12:23:24Z', '...']
          md:
          - {hash: 'sha-256:f3bc27eaccffcce3c87f63c4a9a007799742d2185f2631a3c78e40b137b1ef34', length: '710', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/log/000000000011.json', '...']
          lastmod: ['2026-12-26T12:23:24Z', '...']
          md:
          - {hash: 'sha-256:74e31e736cf74cd1e446cfabd0ddec7811ed96ebde7696864bf40a0ac68c5e17', length: '675', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/receipts/{old}/accepted.json', '...']
          lastmod: ['2026-12-26T12:23:26Z', '...']
          md:
          - {hash: 'sha-256:ba5b4b7d022ccb2744f4ef6df22bdfe6607728d562e34eda75aa474898b79f7a', length: '767', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/originals/old-803880a3b4db9a00ac361e07.arc', '...']
          lastmod: ['2026-12-26T12:23:26Z', '...']
          md:
          - {hash: 'sha-256:{old}', length: '878', type: application/octet-stream}
          - '...'
        - loc: ['{server}/files/harbour/provenance/old-803880a3b4db9a00ac361e07-ingest.warc.gz', '...']
          lastmod: ['2026-12-26T12:23:26Z', '...']
          md:
          - {hash: 'sha-256:a93f6f83315593a6f9e8b7189dbeec9dcfce5a88f5620f15043e893c403c9729', length: '3699', type: application/warc}
          - '...'
        - loc: ['{server}/files/harbour/log/000000000012.json', '...']
          lastmod: ['2026-12-26T12:23:26Z', '...']
          md:
          - {hash: 'sha-256:2e3eafc384fd129d33adb4152b2b8b0593083977d9e292f1b2d993eec045fd3d', length: '838', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/warcs/old-803880a3b4db9a00ac361e07-1.warc.gz', '...']
          lastmod: ['2026-12-26T12:23:26Z', '...']
          md:
          - {hash: 'sha-256:4d3f8e2c780f842d452dc444ca8b62f915d64b00cd350437834ed74802493dba', length: '1284', type: application/warc}
          - '...'
        - loc: ['{server}/files/harbour/receipts/{old}/records-1-4d3f8e2c780f842d.jsonl.gz', '...']
          lastmod: ['2026-12-26T12:23:26Z', '...']
          md:
          - {hash: 'sha-256:e6e6db32a91121de2415fb1946374994adf8627e40e36699b54dac527359a4f1', length: '646', type: application/gzip}
          - '...'
        - loc: ['{server}/files/harbour/receipts/{old}/archived.json', '...']
          lastmod: ['2026-12-26T12:23:26Z', '...']
          md:
          - {hash: 'sha-256:70e774ccb3a220979e5e8df4ece5081af0b0395cd7ddc7e782bb4bcc49ad0154', length: '574', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/log/000000000013.json', '...']
          lastmod: ['2026-12-26T12:23:26Z', '...']
          md:
          - {hash: 'sha-256:ec760e1166faacdc101e51408b2780fcb2a1d8e7e806a2437888f8ee1ed86435', length: '897', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/provenance/old-803880a3b4db9a00ac361e07-dedupe.warc.gz', '...']
          lastmod: ['2026-12-26T12:23:26Z', '...']
          md:
          - {hash: 'sha-256:8ba96bacc80b65adb662d1f0f597f9fe79d71a0d97589cd821eb46c43d28ccd9', length: '2111', type: application/warc}
          - '...'
        - loc: ['{server}/files/harbour/receipts/{old}/released.json', '...']
          lastmod: ['2026-12-26T12:23:26Z', '...']
          md:
          - {hash: 'sha-256:73ea300ca61d8ccc721b67c40c9184617ba9793ce6b45eb6d104d2a3b6ea4991', length: '703', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/log/000000000014.json', '...']
          lastmod: ['2026-12-26T12:23:26Z', '...']
          md:
          - {hash: 'sha-256:ea45129559135f0c5f65928a89d800b50b262e83433b6c5e099e9d6cabb049dc', length: '672', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/derived/old-803880a3b4db9a00ac361e07-1-00000000-1.warc.gz', '...']
          lastmod: ['2026-12-26T12:23:26Z', '...']
          md:
          - {hash: 'sha-256:1cfdc83453c8967fc2871454d16281d83c11d8f2c6cf7de82369d37de011b1b7', length: '2021', type: application/warc}
          - '...'
        - loc: ['{server}/files/harbour/provenance/old-803880a3b4db9a00ac361e07-derive-1-00000000-1.warc.gz', '...']
          lastmod: ['2026-12-26T12:23:26Z', '...']
          md:
          - {hash: 'sha-256:dbf300e330bd26b247f9f3738e60445eb6142afc7a0bf3d0861a89a64e886d1d', length: '1112', type: application/warc}
          - '...'
        - loc: ['{server}/files/harbour/log/000000000015.json', '...']
          lastmod: ['2026-12-26T12:23:26Z', '...']
          md:
          - {hash: 'sha-256:80c1ae80a0f12e1c8130284cb8e7b884f15db448de48dcf1a7226f423a3b6f62', length: '668', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/receipts/{damaged}/accepted.json', '...']
          lastmod: ['2026-12-26T12:23:27Z', '...']
          md:
          - {hash: 'sha-256:819fa351c276c853a618a2883bee94f47a573d7be1701969f42ec66cc661581d', length: '1116', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/originals/damaged-0c0ba1fa8872b825b152a77b.warc.gz', '...']
          lastmod: ['2026-12-26T12:23:27Z', '...']
          md:
          - {hash: 'sha-256:{damaged}', length: '950', type: application/warc}
          - '...'
        - loc: ['{server}/files/harbour/provenance/damaged-0c0ba1fa8872b825b152a77b-ingest.warc.gz', '...']
          lastmod: ['2026-12-26T12:23:27Z', '...']
          md:
          - {hash: 'sha-256:cfa001538ce55349076c6d613b4a8dae922d6da72701318f9a0d9c8dc89c5380', length: '2902', type: application/warc}
          - '...'
        - loc: ['{server}/files/harbour/log/000000000016.json', '...']
          lastmod: ['2026-12-26T12:23:27Z', '...']
          md:
          - {hash: 'sha-256:9621846dc0ff7acfc523888a4c963dcab24469049992eebe3332c9423b5561ae', length: '851', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/warcs/damaged-0c0ba1fa8872b825b152a77b-1.warc.gz', '...']
          lastmod: ['2026-12-26T12:23:28Z', '...']
          md:
          - {hash: 'sha-256:4fd73831dd9c5ec3ef7e02f8b98b027757cdfb5c829f9ddead774138c8852422', length: '406', type: application/warc}
          - '...'
        - loc: ['{server}/files/harbour/receipts/{damaged}/records-1-4fd73831dd9c5ec3.jsonl.gz', '...']
          lastmod: ['2026-12-26T12:23:28Z', '...']
          md:
          - {hash: 'sha-256:300d325a4e7ab3b00dd5a834d471b408b9432f4b295c874d077241c447315f87', length: '533', type: application/gzip}
          - '...'
        - loc: ['{server}/files/harbour/receipts/{damaged}/archived.json', '...']
          lastmod: ['2026-12-26T12:23:28Z', '...']
          md:
          - {hash: 'sha-256:b954f043092d8bf3f362db70907e7833ba7c3917551b1448b3f74a1f2f445e14', length: '577', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/log/000000000017.json', '...']
          lastmod: ['2026-12-26T12:23:28Z', '...']
          md:
          - {hash: 'sha-256:5015bbfc94ca43b90030e22e15b614bed05a0deb566eac50787f6affb0ae45db', length: '900', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/provenance/damaged-0c0ba1fa8872b825b152a77b-dedupe.warc.gz', '...']
          lastmod: ['2026-12-26T12:23:28Z', '...']
          md:
          - {hash: 'sha-256:0a7575642867e9c8b8cbf58da0b4588f5ec13991b60846145c6e2f02dcafc181', length: '2111', type: application/warc}
          - '...'
        - loc: ['{server}/files/harbour/receipts/{damaged}/released.json', '...']
          lastmod: ['2026-12-26T12:23:28Z', '...']
          md:
          - {hash: 'sha-256:d552616ebe65589418ce7324acf102a6d123e6d898e7a810cbe3bf36c1da9ac0', length: '706', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/log/000000000018.json', '...']
          lastmod: ['2026-12-26T12:23:28Z', '...']
          md:
          - {hash: 'sha-256:4e3bb719e9fb54dff9cafea37fa586f2d3995e881ccfcdc845e1b5c4d21c6757', length: '676', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/derived/damaged-0c0ba1fa8872b825b152a77b-1-00000000-1.warc.gz', '...']
          lastmod: ['2026-12-26T12:23:28Z', '...']
          md:
          - {hash: 'sha-256:8bb2e32c9e9943869a746c9c8328aea021a2c563ed49fe7da295c96d4d7c761e', length: '1581', type: application/warc}
          - '...'
        - loc: ['{server}/files/harbour/provenance/damaged-0c0ba1fa8872b825b152a77b-derive-1-00000000-1.warc.gz', '...']
          lastmod: ['2026-12-26T12:23:28Z', '...']
          md:
          - {hash: 'sha-256:23fc575fe659c441041acb92e9e17e9863d10b864005aa8ee46de03c7a66f3ff', length: '1116', type: application/warc}
          - '...'
        - loc: ['{server}/files/harbour/log/000000000019.json', '...']
          lastmod: ['2026-12-26T12:23:28Z', '...']
          md:
          - {hash: 'sha-256:3bb25a27adc010af42c574a047a2faa89e7cac9ea4f2fef8f187b3330de624d6', length: '676', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/log/000000000020.json', '...']
          lastmod: ['2026-12-26T12:23:32Z', '...']
          md:
          - {hash: 'sha-256:54301f991cd16e5b5ede3af43b735eb7942681618772625a91509f8653eca6c9', length: '409', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/derived/annotations-000000000020-5327ecbea63645b5ac3bbc6738bf3069.warc.gz', '...']
          lastmod: ['2026-12-26T12:23:33Z', '...']
          md:
          - {hash: 'sha-256:9beec6d192875733ac6afe687e6903c413dd9205d90f502e486fddecd9c65219', length: '760', type: application/warc}
          - '...'
        - loc: ['{server}/files/harbour/log/000000000021.json', '...']
          lastmod: ['2026-12-26T12:23:33Z', '...']
          md:
          - {hash: 'sha-256:9685914dda98bb35047119323ced19be15c1fddd2d802495b9eabbf23449dd88', length: '538', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/derived/annotations-000000000021-d969b9ddb6644f56b77b846920155942.warc.gz', '...']
          lastmod: ['2026-12-26T12:23:34Z', '...']
          md:
          - {hash: 'sha-256:7904f341c009f74cca9729fdded906c0c348f39b3d5e9b9a5bfc15884fa809b0', length: '796', type: application/warc}
          - '...'
        - loc: ['{server}/files/harbour/log/000000000022.json', '...']
          lastmod: ['2026-12-26T12:23:34Z', '...']
          md:
          - {hash: 'sha-256:69bf01251cb72d36d298bde13dd9f9ae45bf4efd1deeb9b2f0f5c98d91bcbb6b', length: '562', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/derived/annotations-000000000022-937292797ef14aeea4dbf5f7b23ff74a.warc.gz', '...']
          lastmod: ['2026-12-26T12:23:36Z', '...']
          md:
          - {hash: 'sha-256:56d8e0b9a6e1b9304746f3d693fb343072a6cefddc566282b5c1986fa80ff8a3', length: '839', type: application/warc}
          - '...'
        - loc: ['{server}/files/harbour/log/000000000023.json', '...']
          lastmod: ['2026-12-26T12:23:36Z', '...']
          md:
          - {hash: 'sha-256:f5749754d826dbb8f3cb60521c928dcaf67443368db5b3464b3df5b26739eeaa', length: '562', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/log/000000000024.json', '...']
          lastmod: ['2026-12-26T12:23:37Z', '...']
          md:
          - {hash: 'sha-256:faec060974303ed9e9bb5ff1e9f15329bf4b0d2f17d32b51edda5406892cbbda', length: '487', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/log/000000000025.json', '...']
          lastmod: ['2026-12-26T12:23:38Z', '...']
          md:
          - {hash: 'sha-256:05d89f0a184a12f7a92d15f9e1eceba917df09482b2a24d7963501778913475e', length: '505', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/warcs/second-73b0ee5f53eaf3c3b4a29f41-2.warc.gz', '...']
          lastmod: ['2026-12-26T12:23:38Z', '...']
          md:
          - {hash: 'sha-256:46aadcfd13b7f0855a091d8e0285c64d532984faee697f87ae4024e159f1ea67', length: '2270', type: application/warc}
          - '...'
        - loc: ['{server}/files/harbour/receipts/{second}/records-2-46aadcfd13b7f085.jsonl.gz', '...']
          lastmod: ['2026-12-26T12:23:38Z', '...']
          md:
          - {hash: 'sha-256:71662194e69522a04f09e254a54854e64e21cdca694f7825ed7ae45286f5196d', length: '1435', type: application/gzip}
          - '...'
        - loc: ['{server}/files/harbour/receipts/{second}/archived-2.json', '...']
          lastmod: ['2026-12-26T12:23:38Z', '...']
          md:
          - {hash: 'sha-256:5d0aa0322535d6eb7740f03ceeb805f23c73b00d26fa9fc55126809312eb73dd', length: '580', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/log/000000000026.json', '...']
          lastmod: ['2026-12-26T12:23:38Z', '...']
          md:
          - {hash: 'sha-256:b8149eeb37621af3f15214e5dbf3132d290128b7a153dff8f6bf88288bb8a4f7', length: '989', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/provenance/second-73b0ee5f53eaf3c3b4a29f41-erase-2.warc.gz', '...']
          lastmod: ['2026-12-26T12:23:38Z', '...']
          md:
          - {hash: 'sha-256:156b9dd0b5204e84df8acf00e26eb6b84a0eab47f90e9d3fe165f273d49b607e', length: '1080', type: application/warc}
          - '...'
        - loc: ['{server}/files/harbour/receipts/{second}/revised-2.json', '...']
          lastmod: ['2026-12-26T12:23:38Z', '...']
          md:
          - {hash: 'sha-256:11bb60692d9999dffd86cc8efcfdf373b537b3065a5e5acd3c9d8494735f4fdb', length: '1148', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/log/000000000027.json', '...']
          lastmod: ['2026-12-26T12:23:38Z', '...']
          md:
          - {hash: 'sha-256:8763bca0632bb6e62ab1a4c6d5d64ba314d9d7818d14a549fbb6a2863aab398e', length: '1170', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/warcs/withdrawn-86c7e05178dd1fed008cd82c-2.warc.gz', '...']
          lastmod: ['2026-12-26T12:23:38Z', '...']
          md:
          - {hash: 'sha-256:2dfc405b5899307a562bbf35029ba72d7bb04521e2bd9ce2ea907c53916dae57', length: '410', type: application/warc}
          - '...'
        - loc: ['{server}/files/harbour/receipts/{withdrawn}/records-2-2dfc405b5899307a.jsonl.gz', '...']
          lastmod: ['2026-12-26T12:23:38Z', '...']
          md:
          - {hash: 'sha-256:2ee606d60b60f3dade6070d270b23c18a42311ada0eb6a288344c9bee40da3f7', length: '670', type: application/gzip}
          - '...'
        - loc: ['{server}/files/harbour/receipts/{withdrawn}/archived-2.json', '...']
          lastmod: ['2026-12-26T12:23:38Z', '...']
          md:
          - {hash: 'sha-256:1ecf0391fa124bc77d0b2e95cb63614d4dbf298f9523a841153ae9deec534d67', length: '579', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/log/000000000028.json', '...']
          lastmod: ['2026-12-26T12:23:38Z', '...']
          md:
          - {hash: 'sha-256:a9ab1ec6bcd6550ff3695568dcdabd9170da2d4a22492f33667056cda9c08fd6', length: '1010', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/derived/second-73b0ee5f53eaf3c3b4a29f41-2-00000000-1.warc.gz', '...']
          lastmod: ['2026-12-26T12:23:38Z', '...']
          md:
          - {hash: 'sha-256:4153fa4841daeeb641bb6b69a336833fdb852bd3d5522750e69db9665b72ff79', length: '2000', type: application/warc}
          - '...'
        - loc: ['{server}/files/harbour/provenance/second-73b0ee5f53eaf3c3b4a29f41-derive-2-00000000-1.warc.gz', '...']
          lastmod: ['2026-12-26T12:23:38Z', '...']
          md:
          - {hash: 'sha-256:a59fa8a3ffce6f66207ac30143f2679a2d41a8d24a03534f2943a2ba2e776e56', length: '1115', type: application/warc}
          - '...'
        - loc: ['{server}/files/harbour/log/000000000029.json', '...']
          lastmod: ['2026-12-26T12:23:38Z', '...']
          md:
          - {hash: 'sha-256:20b15da4843617d4ffe5cdde07a24bb445b2c00f672fe5c6c70f55c6fbc57a8a', length: '780', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/derived/withdrawn-86c7e05178dd1fed008cd82c-2-00000000-1.warc.gz', '...']
          lastmod: ['2026-12-26T12:23:38Z', '...']
          md:
          - {hash: 'sha-256:355ff200d6524b41395cdd1d45f24ef567f08c30be9ad827da9122dc7221de95', length: '1589', type: application/warc}
          - '...'
        - loc: ['{server}/files/harbour/log/000000000030.json', '...']
          lastmod: ['2026-12-26T12:23:38Z', '...']
          md:
          - {hash: 'sha-256:7258ba0033c081cd7d705bd1c39b202361bffe931fd5fc46f28b2565f7217b30', length: '825', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/provenance/withdrawn-86c7e05178dd1fed008cd82c-erase-2.warc.gz', '...']
          lastmod: ['2026-12-26T12:23:38Z', '...']
          md:
          - {hash: 'sha-256:2db3a1a2f889d3607ca3a431511da6bdb33c920de6f94db49dba311b34c92c47', length: '1113', type: application/warc}
          - '...'
        - loc: ['{server}/files/harbour/receipts/{withdrawn}/revised-2.json', '...']
          lastmod: ['2026-12-26T12:23:38Z', '...']
          md:
          - {hash: 'sha-256:405b8e16fe9907cd7c726779ad7fb1da287fb0ed460a82160e336e444b52bf29', length: '1149', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/log/000000000031.json', '...']
          lastmod: ['2026-12-26T12:23:38Z', '...']
          md:
          - {hash: 'sha-256:a3b596157eaa866ab2c49a797158a8695c80eba0c6bec2524f5429acdc951259', length: '1195', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/log/000000000032.json', '...']
          lastmod: ['2026-12-26T12:23:38Z', '...']
          md:
          - {hash: 'sha-256:b024fbfeaa9fead7a9fab7e3effe54e5b1e1781307b9545698e7d80bed4f8211', length: '637', type: application/json}
          - '...'
        - '...'
- ask: GET /resourcesync/harbour/changelist.xml
  as: mirror
  answer:
    status: 200
    headers: {content-type: application/xml, x-content-type-options: nosniff}
    body:
      xmlns: http://www.sitemaps.org/schemas/sitemap/0.9
      urlset:
        ln:
        - {href: '{server}/resourcesync/harbour/capabilitylist.xml', rel: up}
        - '...'
        md:
        - {capability: changelist, from: '2026-12-26T12:23:15Z'}
        - '...'
        url:
        - loc: ['{server}/files/harbour/receipts/{first}/accepted.json', '...']
          lastmod: ['2026-12-26T12:23:15Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:15Z', hash: 'sha-256:3ff8c479ded4544ccf3702e53a3e608853885fd07a56727a9330632a9fb67203',
            length: '775', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/provenance/first-2610119c464811f4354e116a-ingest.warc.gz', '...']
          lastmod: ['2026-12-26T12:23:15Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:15Z', hash: 'sha-256:fcb9726d8b2d4b81277a235ff2a2da7e24bb53b9851bf24bf5db988b6bc39da1',
            length: '2811', type: application/warc}
          - '...'
        - loc: ['{server}/files/harbour/log/000000000001.json', '...']
          lastmod: ['2026-12-26T12:23:15Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:15Z', hash: 'sha-256:74ae047701d6f4f9854535fa646f8edf9843feeeb7cbe03e0bb2137e7221871c',
            length: '590', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/warcs/first-2610119c464811f4354e116a-1.warc.gz', '...']
          lastmod: ['2026-12-26T12:23:15Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:15Z', hash: 'sha-256:{first}', length: '3562', type: application/warc}
          - '...'
        - loc: ['{server}/files/harbour/receipts/{first}/records-1-2610119c464811f4.jsonl.gz', '...']
          lastmod: ['2026-12-26T12:23:15Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:15Z', hash: 'sha-256:0114ecaecee3069de15beb9e7413643649a03301417fafa559ef3930fd06be8b',
            length: '1288', type: application/gzip}
          - '...'
        - loc: ['{server}/files/harbour/receipts/{first}/archived.json', '...']
          lastmod: ['2026-12-26T12:23:15Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:15Z', hash: 'sha-256:07fe9a809502e0ee347ae96e93f3acb662200d11f7d0051d5b561cec62404474',
            length: '577', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/log/000000000002.json', '...']
          lastmod: ['2026-12-26T12:23:15Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:15Z', hash: 'sha-256:571f3b0d871609f6eed46d62a45db4a06ac87f6e45bc1a39ccec3afad66dfc47',
            length: '899', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/provenance/first-2610119c464811f4354e116a-dedupe.warc.gz', '...']
          lastmod: ['2026-12-26T12:23:16Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:16Z', hash: 'sha-256:ee2955b1b11291b948ded55e0d875342af7234cb980c1ddeeed1f7ff5b5110ea',
            length: '2001', type: application/warc}
          - '...'
        - loc: ['{server}/files/harbour/receipts/{first}/released.json', '...']
          lastmod: ['2026-12-26T12:23:16Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:16Z', hash: 'sha-256:22ee6447aa90697158bec6a37afdf6c68801f27babdf4dce4e7bded8b2e6a288',
            length: '706', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/log/000000000003.json', '...']
          lastmod: ['2026-12-26T12:23:16Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:16Z', hash: 'sha-256:0367103ad77c6e5a7160c55cb25497de8cc9e09729341700ff10a1e14459a5ca',
            length: '673', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/derived/first-2610119c464811f4354e116a-1-00000000-1.warc.gz', '...']
          lastmod: ['2026-12-26T12:23:20Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:20Z', hash: 'sha-256:c2bd95eb703da3d5731bd1f7b59cd104bac775d33d4f0f16ec483200cf0fb1fa',
            length: '8500', type: application/warc}
          - '...'
        - loc: ['{server}/files/harbour/provenance/first-2610119c464811f4354e116a-derive-1-00000000-1.warc.gz', '...']
          lastmod: ['2026-12-26T12:23:20Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:20Z', hash: 'sha-256:60b40594f4cd87ce716c0d1e9357a6aa2346899dbcc6a464716ec6aace1a72cb',
            length: '2275', type: application/warc}
          - '...'
        - loc: ['{server}/files/harbour/log/000000000004.json', '...']
          lastmod: ['2026-12-26T12:23:20Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:20Z', hash: 'sha-256:94076a0f3197dbf28e7e88353b8cb653d808776ec16fa80578e5d052b0150be7',
            length: '671', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/receipts/{withdrawn}/accepted.json', '...']
          lastmod: ['2026-12-26T12:23:22Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:22Z', hash: 'sha-256:a52429758b7eea5fd62b4e0f2832e09effd35d97075c0530181d605c873d02db',
            length: '760', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/provenance/withdrawn-86c7e05178dd1fed008cd82c-ingest.warc.gz', '...']
          lastmod: ['2026-12-26T12:23:22Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:22Z', hash: 'sha-256:76e2d5f9c21342d0109a884b15675ba67bf916f447ae292f1942bc5515f3a5f3',
            length: '2817', type: application/warc}
          - '...'
        - loc: ['{server}/files/harbour/log/000000000005.json', '...']
          lastmod: ['2026-12-26T12:23:22Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:22Z', hash: 'sha-256:151dc796d127a905f5299cf8e3bedd9b99c24b29a559d8f5f20058ec931ac4db',
            length: '677', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/warcs/withdrawn-86c7e05178dd1fed008cd82c-1.warc.gz', '...']
          lastmod: ['2026-12-26T12:23:22Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:22Z', hash: 'sha-256:{withdrawn}', length: '1758', type: application/warc}
          - '...'
        - loc: ['{server}/files/harbour/receipts/{withdrawn}/records-1-86c7e05178dd1fed.jsonl.gz', '...']
          lastmod: ['2026-12-26T12:23:22Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:22Z', hash: 'sha-256:01f79f66ddd0ea75358bb17edc8b7e99739d75d1aa7555d3d35ce9c06b4407c5',
            length: '828', type: application/gzip}
          - '...'
        - loc: ['{server}/files/harbour/receipts/{withdrawn}/archived.json', '...']
          lastmod: ['2026-12-26T12:23:22Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:22Z', hash: 'sha-256:8bc405866dd8367edec38272f421255ef44e686ad2f87de26bddf7c51a5b2603',
            length: '580', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/log/000000000006.json', '...']
          lastmod: ['2026-12-26T12:23:22Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:22Z', hash: 'sha-256:723f3f87bbefaa77a2ec7e5b6682e3534698fea5d98bb339c16e32780099f641',
            length: '902', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/provenance/withdrawn-86c7e05178dd1fed008cd82c-dedupe.warc.gz', '...']
          lastmod: ['2026-12-26T12:23:22Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:22Z', hash: 'sha-256:23dbbff6e8136c969f68e7c0425de260976c726a9b36b5531312dc4346d2270a',
            length: '2003', type: application/warc}
          - '...'
        - loc: ['{server}/files/harbour/receipts/{withdrawn}/released.json', '...']
          lastmod: ['2026-12-26T12:23:22Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:22Z', hash: 'sha-256:71cf12197c783538361f4c932de19a1da6d72859f431134ff775f3aefb50bca7',
            length: '709', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/log/000000000007.json', '...']
          lastmod: ['2026-12-26T12:23:22Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:22Z', hash: 'sha-256:32b901dcd2922473ea51d0bb0b51c6ea9851f00d8f0e2593b791436d444d6936',
            length: '677', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/derived/withdrawn-86c7e05178dd1fed008cd82c-1-00000000-1.warc.gz', '...']
          lastmod: ['2026-12-26T12:23:22Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:22Z', hash: 'sha-256:88cdf578bc21f754d9bdfef533b6bb05d44027d11bf6887347fa745f91d36064',
            length: '4993', type: application/warc}
          - '...'
        - loc: ['{server}/files/harbour/provenance/withdrawn-86c7e05178dd1fed008cd82c-derive-1-00000000-1.warc.gz', '...']
          lastmod: ['2026-12-26T12:23:22Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:22Z', hash: 'sha-256:98be8deba69b27acb6a0ec264d809a038b499c2ec6fe7e864e40240f20e030b3',
            length: '1158', type: application/warc}
          - '...'
        - loc: ['{server}/files/harbour/log/000000000008.json', '...']
          lastmod: ['2026-12-26T12:23:22Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:22Z', hash: 'sha-256:02fbc3e489258c90f00f796c2185be300cc6daeabe6d2821ef6ca65982094318',
            length: '679', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/receipts/{second}/accepted.json', '...']
          lastmod: ['2026-12-26T12:23:24Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:24Z', hash: 'sha-256:b5ad06d6d5ffc3430b6de787b76b27abe978d38f97660fe3f64ba1320d10aa8a',
            length: '776', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/provenance/second-73b0ee5f53eaf3c3b4a29f41-ingest.warc.gz', '...']
          lastmod: ['2026-12-26T12:23:24Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:24Z', hash: 'sha-256:35900cc719967bcd2f4d0d3b3f4a747dbc374b679632ad9778e095bfdce75ee7',
            length: '2808', type: application/warc}
          - '...'
        - loc: ['{server}/files/harbour/log/000000000009.json', '...']
          lastmod: ['2026-12-26T12:23:24Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:24Z', hash: 'sha-256:43f221b4a9ad16e48c8010855befe4e1b62469a1f162ea0e9ae4ba71b278b795',
            length: '674', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/warcs/second-73b0ee5f53eaf3c3b4a29f41-1.warc.gz', '...']
          lastmod: ['2026-12-26T12:23:24Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:24Z', hash: 'sha-256:b06684f4a889feb0d5f5ab8a4ec11113f6f4235aa9bfd1c1b00d3b0757c13d6f',
            length: '2007', type: application/warc}
          - '...'
        - loc: ['{server}/files/harbour/receipts/{second}/records-1-b06684f4a889feb0.jsonl.gz', '...']
          lastmod: ['2026-12-26T12:23:24Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:24Z', hash: 'sha-256:57087ba71165c532c43dea367f17b46a1252be7873f4d5bdb0f870d9e9f0d5f6',
            length: '1532', type: application/gzip}
          - '...'
        - loc: ['{server}/files/harbour/receipts/{second}/archived.json', '...']
          lastmod: ['2026-12-26T12:23:24Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:24Z', hash: 'sha-256:4efdbac119b2c7526c1f9451e351927287b4043b3197b975d4586ea3260a5b74',
            length: '581', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/log/000000000010.json', '...']
          lastmod: ['2026-12-26T12:23:24Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:24Z', hash: 'sha-256:156c0f103d42b48edf6db189f2ab8d52da579169a17ecaa4dd0cd2e265ce7cc9',
            length: '901', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/provenance/second-73b0ee5f53eaf3c3b4a29f41-dedupe.warc.gz', '...']
          lastmod: ['2026-12-26T12:23:24Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:24Z', hash: 'sha-256:b24cbded5e96770a36ffb0430a84cc6f1568bbea4b8fdf8b9ca8da1867deb9ab',
            length: '2113', type: application/warc}
          - '...'
        - loc: ['{server}/files/harbour/receipts/{second}/released.json', '...']
          lastmod: ['2026-12-26T12:23:24Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:24Z', hash: 'sha-256:f3bc27eaccffcce3c87f63c4a9a007799742d2185f2631a3c78e40b137b1ef34',
            length: '710', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/log/000000000011.json', '...']
          lastmod: ['2026-12-26T12:23:24Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:24Z', hash: 'sha-256:74e31e736cf74cd1e446cfabd0ddec7811ed96ebde7696864bf40a0ac68c5e17',
            length: '675', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/receipts/{old}/accepted.json', '...']
          lastmod: ['2026-12-26T12:23:26Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:26Z', hash: 'sha-256:ba5b4b7d022ccb2744f4ef6df22bdfe6607728d562e34eda75aa474898b79f7a',
            length: '767', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/originals/old-803880a3b4db9a00ac361e07.arc', '...']
          lastmod: ['2026-12-26T12:23:26Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:26Z', hash: 'sha-256:{old}', length: '878', type: application/octet-stream}
          - '...'
        - loc: ['{server}/files/harbour/provenance/old-803880a3b4db9a00ac361e07-ingest.warc.gz', '...']
          lastmod: ['2026-12-26T12:23:26Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:26Z', hash: 'sha-256:a93f6f83315593a6f9e8b7189dbeec9dcfce5a88f5620f15043e893c403c9729',
            length: '3699', type: application/warc}
          - '...'
        - loc: ['{server}/files/harbour/log/000000000012.json', '...']
          lastmod: ['2026-12-26T12:23:26Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:26Z', hash: 'sha-256:2e3eafc384fd129d33adb4152b2b8b0593083977d9e292f1b2d993eec045fd3d',
            length: '838', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/warcs/old-803880a3b4db9a00ac361e07-1.warc.gz', '...']
          lastmod: ['2026-12-26T12:23:26Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:26Z', hash: 'sha-256:4d3f8e2c780f842d452dc444ca8b62f915d64b00cd350437834ed74802493dba',
            length: '1284', type: application/warc}
          - '...'
        - loc: ['{server}/files/harbour/receipts/{old}/records-1-4d3f8e2c780f842d.jsonl.gz', '...']
          lastmod: ['2026-12-26T12:23:26Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:26Z', hash: 'sha-256:e6e6db32a91121de2415fb1946374994adf8627e40e36699b54dac527359a4f1',
            length: '646', type: application/gzip}
          - '...'
        - loc: ['{server}/files/harbour/receipts/{old}/archived.json', '...']
          lastmod: ['2026-12-26T12:23:26Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:26Z', hash: 'sha-256:70e774ccb3a220979e5e8df4ece5081af0b0395cd7ddc7e782bb4bcc49ad0154',
            length: '574', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/log/000000000013.json', '...']
          lastmod: ['2026-12-26T12:23:26Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:26Z', hash: 'sha-256:ec760e1166faacdc101e51408b2780fcb2a1d8e7e806a2437888f8ee1ed86435',
            length: '897', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/provenance/old-803880a3b4db9a00ac361e07-dedupe.warc.gz', '...']
          lastmod: ['2026-12-26T12:23:26Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:26Z', hash: 'sha-256:8ba96bacc80b65adb662d1f0f597f9fe79d71a0d97589cd821eb46c43d28ccd9',
            length: '2111', type: application/warc}
          - '...'
        - loc: ['{server}/files/harbour/receipts/{old}/released.json', '...']
          lastmod: ['2026-12-26T12:23:26Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:26Z', hash: 'sha-256:73ea300ca61d8ccc721b67c40c9184617ba9793ce6b45eb6d104d2a3b6ea4991',
            length: '703', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/log/000000000014.json', '...']
          lastmod: ['2026-12-26T12:23:26Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:26Z', hash: 'sha-256:ea45129559135f0c5f65928a89d800b50b262e83433b6c5e099e9d6cabb049dc',
            length: '672', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/derived/old-803880a3b4db9a00ac361e07-1-00000000-1.warc.gz', '...']
          lastmod: ['2026-12-26T12:23:26Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:26Z', hash: 'sha-256:1cfdc83453c8967fc2871454d16281d83c11d8f2c6cf7de82369d37de011b1b7',
            length: '2021', type: application/warc}
          - '...'
        - loc: ['{server}/files/harbour/provenance/old-803880a3b4db9a00ac361e07-derive-1-00000000-1.warc.gz', '...']
          lastmod: ['2026-12-26T12:23:26Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:26Z', hash: 'sha-256:dbf300e330bd26b247f9f3738e60445eb6142afc7a0bf3d0861a89a64e886d1d',
            length: '1112', type: application/warc}
          - '...'
        - loc: ['{server}/files/harbour/log/000000000015.json', '...']
          lastmod: ['2026-12-26T12:23:26Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:26Z', hash: 'sha-256:80c1ae80a0f12e1c8130284cb8e7b884f15db448de48dcf1a7226f423a3b6f62',
            length: '668', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/receipts/{damaged}/accepted.json', '...']
          lastmod: ['2026-12-26T12:23:27Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:27Z', hash: 'sha-256:819fa351c276c853a618a2883bee94f47a573d7be1701969f42ec66cc661581d',
            length: '1116', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/originals/damaged-0c0ba1fa8872b825b152a77b.warc.gz', '...']
          lastmod: ['2026-12-26T12:23:27Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:27Z', hash: 'sha-256:{damaged}', length: '950', type: application/warc}
          - '...'
        - loc: ['{server}/files/harbour/provenance/damaged-0c0ba1fa8872b825b152a77b-ingest.warc.gz', '...']
          lastmod: ['2026-12-26T12:23:27Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:27Z', hash: 'sha-256:cfa001538ce55349076c6d613b4a8dae922d6da72701318f9a0d9c8dc89c5380',
            length: '2902', type: application/warc}
          - '...'
        - loc: ['{server}/files/harbour/log/000000000016.json', '...']
          lastmod: ['2026-12-26T12:23:27Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:27Z', hash: 'sha-256:9621846dc0ff7acfc523888a4c963dcab24469049992eebe3332c9423b5561ae',
            length: '851', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/warcs/damaged-0c0ba1fa8872b825b152a77b-1.warc.gz', '...']
          lastmod: ['2026-12-26T12:23:28Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:28Z', hash: 'sha-256:4fd73831dd9c5ec3ef7e02f8b98b027757cdfb5c829f9ddead774138c8852422',
            length: '406', type: application/warc}
          - '...'
        - loc: ['{server}/files/harbour/receipts/{damaged}/records-1-4fd73831dd9c5ec3.jsonl.gz', '...']
          lastmod: ['2026-12-26T12:23:28Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:28Z', hash: 'sha-256:300d325a4e7ab3b00dd5a834d471b408b9432f4b295c874d077241c447315f87',
            length: '533', type: application/gzip}
          - '...'
        - loc: ['{server}/files/harbour/receipts/{damaged}/archived.json', '...']
          lastmod: ['2026-12-26T12:23:28Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:28Z', hash: 'sha-256:b954f043092d8bf3f362db70907e7833ba7c3917551b1448b3f74a1f2f445e14',
            length: '577', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/log/000000000017.json', '...']
          lastmod: ['2026-12-26T12:23:28Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:28Z', hash: 'sha-256:5015bbfc94ca43b90030e22e15b614bed05a0deb566eac50787f6affb0ae45db',
            length: '900', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/provenance/damaged-0c0ba1fa8872b825b152a77b-dedupe.warc.gz', '...']
          lastmod: ['2026-12-26T12:23:28Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:28Z', hash: 'sha-256:0a7575642867e9c8b8cbf58da0b4588f5ec13991b60846145c6e2f02dcafc181',
            length: '2111', type: application/warc}
          - '...'
        - loc: ['{server}/files/harbour/receipts/{damaged}/released.json', '...']
          lastmod: ['2026-12-26T12:23:28Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:28Z', hash: 'sha-256:d552616ebe65589418ce7324acf102a6d123e6d898e7a810cbe3bf36c1da9ac0',
            length: '706', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/log/000000000018.json', '...']
          lastmod: ['2026-12-26T12:23:28Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:28Z', hash: 'sha-256:4e3bb719e9fb54dff9cafea37fa586f2d3995e881ccfcdc845e1b5c4d21c6757',
            length: '676', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/derived/damaged-0c0ba1fa8872b825b152a77b-1-00000000-1.warc.gz', '...']
          lastmod: ['2026-12-26T12:23:28Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:28Z', hash: 'sha-256:8bb2e32c9e9943869a746c9c8328aea021a2c563ed49fe7da295c96d4d7c761e',
            length: '1581', type: application/warc}
          - '...'
        - loc: ['{server}/files/harbour/provenance/damaged-0c0ba1fa8872b825b152a77b-derive-1-00000000-1.warc.gz', '...']
          lastmod: ['2026-12-26T12:23:28Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:28Z', hash: 'sha-256:23fc575fe659c441041acb92e9e17e9863d10b864005aa8ee46de03c7a66f3ff',
            length: '1116', type: application/warc}
          - '...'
        - loc: ['{server}/files/harbour/log/000000000019.json', '...']
          lastmod: ['2026-12-26T12:23:28Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:28Z', hash: 'sha-256:3bb25a27adc010af42c574a047a2faa89e7cac9ea4f2fef8f187b3330de624d6',
            length: '676', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/log/000000000020.json', '...']
          lastmod: ['2026-12-26T12:23:32Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:32Z', hash: 'sha-256:54301f991cd16e5b5ede3af43b735eb7942681618772625a91509f8653eca6c9',
            length: '409', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/derived/annotations-000000000020-5327ecbea63645b5ac3bbc6738bf3069.warc.gz', '...']
          lastmod: ['2026-12-26T12:23:33Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:33Z', hash: 'sha-256:9beec6d192875733ac6afe687e6903c413dd9205d90f502e486fddecd9c65219',
            length: '760', type: application/warc}
          - '...'
        - loc: ['{server}/files/harbour/log/000000000021.json', '...']
          lastmod: ['2026-12-26T12:23:33Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:33Z', hash: 'sha-256:9685914dda98bb35047119323ced19be15c1fddd2d802495b9eabbf23449dd88',
            length: '538', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/derived/annotations-000000000021-d969b9ddb6644f56b77b846920155942.warc.gz', '...']
          lastmod: ['2026-12-26T12:23:34Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:34Z', hash: 'sha-256:7904f341c009f74cca9729fdded906c0c348f39b3d5e9b9a5bfc15884fa809b0',
            length: '796', type: application/warc}
          - '...'
        - loc: ['{server}/files/harbour/log/000000000022.json', '...']
          lastmod: ['2026-12-26T12:23:34Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:34Z', hash: 'sha-256:69bf01251cb72d36d298bde13dd9f9ae45bf4efd1deeb9b2f0f5c98d91bcbb6b',
            length: '562', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/derived/annotations-000000000022-937292797ef14aeea4dbf5f7b23ff74a.warc.gz', '...']
          lastmod: ['2026-12-26T12:23:36Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:36Z', hash: 'sha-256:56d8e0b9a6e1b9304746f3d693fb343072a6cefddc566282b5c1986fa80ff8a3',
            length: '839', type: application/warc}
          - '...'
        - loc: ['{server}/files/harbour/log/000000000023.json', '...']
          lastmod: ['2026-12-26T12:23:36Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:36Z', hash: 'sha-256:f5749754d826dbb8f3cb60521c928dcaf67443368db5b3464b3df5b26739eeaa',
            length: '562', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/log/000000000024.json', '...']
          lastmod: ['2026-12-26T12:23:37Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:37Z', hash: 'sha-256:faec060974303ed9e9bb5ff1e9f15329bf4b0d2f17d32b51edda5406892cbbda',
            length: '487', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/log/000000000025.json', '...']
          lastmod: ['2026-12-26T12:23:38Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:38Z', hash: 'sha-256:05d89f0a184a12f7a92d15f9e1eceba917df09482b2a24d7963501778913475e',
            length: '505', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/warcs/second-73b0ee5f53eaf3c3b4a29f41-2.warc.gz', '...']
          lastmod: ['2026-12-26T12:23:38Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:38Z', hash: 'sha-256:46aadcfd13b7f0855a091d8e0285c64d532984faee697f87ae4024e159f1ea67',
            length: '2270', type: application/warc}
          - '...'
        - loc: ['{server}/files/harbour/receipts/{second}/records-2-46aadcfd13b7f085.jsonl.gz', '...']
          lastmod: ['2026-12-26T12:23:38Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:38Z', hash: 'sha-256:71662194e69522a04f09e254a54854e64e21cdca694f7825ed7ae45286f5196d',
            length: '1435', type: application/gzip}
          - '...'
        - loc: ['{server}/files/harbour/receipts/{second}/archived-2.json', '...']
          lastmod: ['2026-12-26T12:23:38Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:38Z', hash: 'sha-256:5d0aa0322535d6eb7740f03ceeb805f23c73b00d26fa9fc55126809312eb73dd',
            length: '580', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/log/000000000026.json', '...']
          lastmod: ['2026-12-26T12:23:38Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:38Z', hash: 'sha-256:b8149eeb37621af3f15214e5dbf3132d290128b7a153dff8f6bf88288bb8a4f7',
            length: '989', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/provenance/second-73b0ee5f53eaf3c3b4a29f41-erase-2.warc.gz', '...']
          lastmod: ['2026-12-26T12:23:38Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:38Z', hash: 'sha-256:156b9dd0b5204e84df8acf00e26eb6b84a0eab47f90e9d3fe165f273d49b607e',
            length: '1080', type: application/warc}
          - '...'
        - loc: ['{server}/files/harbour/receipts/{second}/revised-2.json', '...']
          lastmod: ['2026-12-26T12:23:38Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:38Z', hash: 'sha-256:11bb60692d9999dffd86cc8efcfdf373b537b3065a5e5acd3c9d8494735f4fdb',
            length: '1148', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/warcs/second-73b0ee5f53eaf3c3b4a29f41-1.warc.gz', '...']
          lastmod: ['2026-12-26T12:23:38Z', '...']
          md:
          - {change: deleted, datetime: '2026-12-26T12:23:38Z'}
          - '...'
        - loc: ['{server}/files/harbour/receipts/{second}/records-1-b06684f4a889feb0.jsonl.gz', '...']
          lastmod: ['2026-12-26T12:23:38Z', '...']
          md:
          - {change: deleted, datetime: '2026-12-26T12:23:38Z'}
          - '...'
        - loc: ['{server}/files/harbour/log/000000000027.json', '...']
          lastmod: ['2026-12-26T12:23:38Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:38Z', hash: 'sha-256:8763bca0632bb6e62ab1a4c6d5d64ba314d9d7818d14a549fbb6a2863aab398e',
            length: '1170', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/warcs/withdrawn-86c7e05178dd1fed008cd82c-2.warc.gz', '...']
          lastmod: ['2026-12-26T12:23:38Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:38Z', hash: 'sha-256:2dfc405b5899307a562bbf35029ba72d7bb04521e2bd9ce2ea907c53916dae57',
            length: '410', type: application/warc}
          - '...'
        - loc: ['{server}/files/harbour/receipts/{withdrawn}/records-2-2dfc405b5899307a.jsonl.gz', '...']
          lastmod: ['2026-12-26T12:23:38Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:38Z', hash: 'sha-256:2ee606d60b60f3dade6070d270b23c18a42311ada0eb6a288344c9bee40da3f7',
            length: '670', type: application/gzip}
          - '...'
        - loc: ['{server}/files/harbour/receipts/{withdrawn}/archived-2.json', '...']
          lastmod: ['2026-12-26T12:23:38Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:38Z', hash: 'sha-256:1ecf0391fa124bc77d0b2e95cb63614d4dbf298f9523a841153ae9deec534d67',
            length: '579', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/log/000000000028.json', '...']
          lastmod: ['2026-12-26T12:23:38Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:38Z', hash: 'sha-256:a9ab1ec6bcd6550ff3695568dcdabd9170da2d4a22492f33667056cda9c08fd6',
            length: '1010', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/derived/second-73b0ee5f53eaf3c3b4a29f41-2-00000000-1.warc.gz', '...']
          lastmod: ['2026-12-26T12:23:38Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:38Z', hash: 'sha-256:4153fa4841daeeb641bb6b69a336833fdb852bd3d5522750e69db9665b72ff79',
            length: '2000', type: application/warc}
          - '...'
        - loc: ['{server}/files/harbour/provenance/second-73b0ee5f53eaf3c3b4a29f41-derive-2-00000000-1.warc.gz', '...']
          lastmod: ['2026-12-26T12:23:38Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:38Z', hash: 'sha-256:a59fa8a3ffce6f66207ac30143f2679a2d41a8d24a03534f2943a2ba2e776e56',
            length: '1115', type: application/warc}
          - '...'
        - loc: ['{server}/files/harbour/log/000000000029.json', '...']
          lastmod: ['2026-12-26T12:23:38Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:38Z', hash: 'sha-256:20b15da4843617d4ffe5cdde07a24bb445b2c00f672fe5c6c70f55c6fbc57a8a',
            length: '780', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/derived/withdrawn-86c7e05178dd1fed008cd82c-2-00000000-1.warc.gz', '...']
          lastmod: ['2026-12-26T12:23:38Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:38Z', hash: 'sha-256:355ff200d6524b41395cdd1d45f24ef567f08c30be9ad827da9122dc7221de95',
            length: '1589', type: application/warc}
          - '...'
        - loc: ['{server}/files/harbour/derived/withdrawn-86c7e05178dd1fed008cd82c-1-00000000-1.warc.gz', '...']
          lastmod: ['2026-12-26T12:23:38Z', '...']
          md:
          - {change: deleted, datetime: '2026-12-26T12:23:38Z'}
          - '...'
        - loc: ['{server}/files/harbour/log/000000000030.json', '...']
          lastmod: ['2026-12-26T12:23:38Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:38Z', hash: 'sha-256:7258ba0033c081cd7d705bd1c39b202361bffe931fd5fc46f28b2565f7217b30',
            length: '825', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/provenance/withdrawn-86c7e05178dd1fed008cd82c-erase-2.warc.gz', '...']
          lastmod: ['2026-12-26T12:23:38Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:38Z', hash: 'sha-256:2db3a1a2f889d3607ca3a431511da6bdb33c920de6f94db49dba311b34c92c47',
            length: '1113', type: application/warc}
          - '...'
        - loc: ['{server}/files/harbour/receipts/{withdrawn}/revised-2.json', '...']
          lastmod: ['2026-12-26T12:23:38Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:38Z', hash: 'sha-256:405b8e16fe9907cd7c726779ad7fb1da287fb0ed460a82160e336e444b52bf29',
            length: '1149', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/warcs/withdrawn-86c7e05178dd1fed008cd82c-1.warc.gz', '...']
          lastmod: ['2026-12-26T12:23:38Z', '...']
          md:
          - {change: deleted, datetime: '2026-12-26T12:23:38Z'}
          - '...'
        - loc: ['{server}/files/harbour/receipts/{withdrawn}/records-1-86c7e05178dd1fed.jsonl.gz', '...']
          lastmod: ['2026-12-26T12:23:38Z', '...']
          md:
          - {change: deleted, datetime: '2026-12-26T12:23:38Z'}
          - '...'
        - loc: ['{server}/files/harbour/log/000000000031.json', '...']
          lastmod: ['2026-12-26T12:23:38Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:38Z', hash: 'sha-256:a3b596157eaa866ab2c49a797158a8695c80eba0c6bec2524f5429acdc951259',
            length: '1195', type: application/json}
          - '...'
        - loc: ['{server}/files/harbour/log/000000000032.json', '...']
          lastmod: ['2026-12-26T12:23:38Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:38Z', hash: 'sha-256:b024fbfeaa9fead7a9fab7e3effe54e5b1e1781307b9545698e7d80bed4f8211',
            length: '637', type: application/json}
          - '...'
        - '...'
- ask: GET /resourcesync/harbour/resourcedump.xml
  as: mirror
  varies: [at]
  remember: {dump: '(resourcedump-[0-9-]+\.zip)'}
  answer:
    status: 200
    headers: {content-type: application/xml, x-content-type-options: nosniff}
    body:
      xmlns: http://www.sitemaps.org/schemas/sitemap/0.9
      urlset:
        ln:
        - {href: '{server}/resourcesync/harbour/capabilitylist.xml', rel: up}
        - '...'
        md:
        - {at: '{string}', capability: resourcedump}
        - '...'
        url:
        - loc: ['{server}/resourcesync/harbour/resourcedump-1-32.zip', '...']
          md:
          - {type: application/zip}
          - '...'
          ln:
          - {href: '{server}/resourcesync/harbour/resourcedump-1-32.xml', rel: contents, type: application/xml}
          - '...'
        - '...'
- ask: GET /resourcesync/harbour/{dump}
  as: mirror
  shows: [manifest.xml, warcs/first-]
  answer:
    status: 200
    headers: {content-type: application/zip}
    shows: [manifest.xml, warcs/first-]
- ask: GET /resourcesync/harbour/notifications.xml
  as: mirror
  answer:
    status: 200
    headers:
      content-type: application/xml
      link: ['<{server}/websub/hub>; rel="hub"', '<{server}/resourcesync/harbour/notifications.xml>; rel="self"', '...']
      x-content-type-options: nosniff
    body:
      xmlns: http://www.sitemaps.org/schemas/sitemap/0.9
      urlset:
        ln:
        - {href: '{server}/resourcesync/harbour/capabilitylist.xml', rel: up}
        - '...'
        md:
        - {capability: change-notification, from: '2026-12-26T12:23:38Z', until: '2026-12-26T12:23:38Z'}
        - '...'
        url:
        - loc: ['{server}/files/harbour/log/000000000032.json', '...']
          lastmod: ['2026-12-26T12:23:38Z', '...']
          md:
          - {change: created, datetime: '2026-12-26T12:23:38Z', hash: 'sha-256:b024fbfeaa9fead7a9fab7e3effe54e5b1e1781307b9545698e7d80bed4f8211',
            length: '637', type: application/json}
          - '...'
        - '...'
- ask: GET /wasapi/v1/webdata?collection=harbour&page_size=2
  as: mirror
  answer:
    status: 200
    headers: {content-type: application/json}
    body:
      count: 5
      next: '{server}/wasapi/v1/webdata?collection=harbour&page_size=2&page=2'
      previous: null
      request-url: '{server}/wasapi/v1/webdata?collection=harbour&page_size=2&page=1'
      includes-extra: false
      files:
      - filename: first-2610119c464811f4354e116a-1.warc.gz
        filetype: warc
        size: 3562
        collection: harbour
        crawl-time: '2026-12-26T12:23:15Z'
        account: null
        crawl: null
        crawl-start: null
        checksums: {md5: d8949e090413c619e426811596f39bad, sha1: d3af8c3b806cd2fd6f2c093bdc9a785378372c33, sha256: '{first}'}
        locations: ['{server}/files/harbour/warcs/first-2610119c464811f4354e116a-1.warc.gz']
      - filename: old-803880a3b4db9a00ac361e07-1.warc.gz
        filetype: warc
        size: 1284
        collection: harbour
        crawl-time: '2026-12-26T12:23:26Z'
        account: null
        crawl: null
        crawl-start: null
        checksums: {md5: b53b5a8d90997d5ece7cad646367640f, sha1: 7ae7ae382d773f32b7ee9c143fee12d227b77efe, sha256: 4d3f8e2c780f842d452dc444ca8b62f915d64b00cd350437834ed74802493dba}
        locations: ['{server}/files/harbour/warcs/old-803880a3b4db9a00ac361e07-1.warc.gz']
- ask: GET /id/harbour
  as: anonymous
  shows: [The harbour]
  answer:
    status: 200
    headers:
      content-type: text/html; charset=utf-8
      link: ['<{server}/id/harbour>; rel="cite-as"', '<https://schema.org/Collection>; rel="type"', '<https://schema.org/AboutPage>; rel="type"',
        '<https://example.org/harbour-office>; rel="author"', '<https://example.org/licence>; rel="license"', '<{server}/resourcesync/harbour/capabilitylist.xml>;
          rel="resourcesync"', '<{server}/id/harbour/dc.xml>; rel="describedby"; type="application/xml"; profile="http://www.openarchives.org/OAI/2.0/oai_dc/"',
        '<{server}/resourcesync/harbour/resourcedump.xml>; rel="item"; type="application/xml"', '<{server}/id/harbour/{damaged}>; rel="item";
          type="text/html"', '<{server}/id/harbour/{first}>; rel="item"; type="text/html"', '<{server}/id/harbour/{second}>; rel="item"; type="text/html"',
        '<{server}/id/harbour/{old}>; rel="item"; type="text/html"', '<{server}/id/harbour/linkset>; rel="linkset"; type="application/linkset"',
        '<{server}/id/harbour/linkset.json>; rel="linkset"; type="application/linkset+json"', '...']
    shows: [The harbour]
- ask: GET /id/harbour/{old}
  as: anonymous
  shows: [The oldest crawl]
  answer:
    status: 200
    headers:
      content-type: text/html; charset=utf-8
      link: ['<{server}/id/harbour/{old}>; rel="cite-as"', '<https://schema.org/Dataset>; rel="type"', '<https://schema.org/AboutPage>; rel="type"',
        '<https://example.org/harbour-office>; rel="author"', '<https://example.org/licence>; rel="license"', '<{server}/id/harbour>; rel="collection";
          type="text/html"', '<{server}/resourcesync/harbour/capabilitylist.xml>; rel="resourcesync"', '<{server}/id/harbour/{old}/dc.xml>; rel="describedby";
          type="application/xml"; profile="http://www.openarchives.org/OAI/2.0/oai_dc/"', '<{server}/id/harbour/{old}/premis.xml>; rel="describedby";
          type="application/xml"; profile="http://www.loc.gov/premis/v3"', '<{server}/id/harbour/{old}/mets.xml>; rel="describedby"; type="application/xml";
          profile="http://www.loc.gov/METS/"', '<{server}/files/harbour/warcs/old-803880a3b4db9a00ac361e07-1.warc.gz>; rel="item"; type="application/warc"',
        '<{server}/files/harbour/originals/old-803880a3b4db9a00ac361e07.arc>; rel="item"; type="application/octet-stream"', '<{server}/files/harbour/derived/old-803880a3b4db9a00ac361e07-1-00000000-1.warc.gz>;
          rel="item"; type="application/warc"', '<{server}/files/harbour/provenance/old-803880a3b4db9a00ac361e07-ingest.warc.gz>; rel="item";
          type="application/warc"', '<{server}/files/harbour/provenance/old-803880a3b4db9a00ac361e07-dedupe.warc.gz>; rel="item"; type="application/warc"',
        '<{server}/id/harbour/{old}/linkset>; rel="linkset"; type="application/linkset"', '<{server}/id/harbour/{old}/linkset.json>; rel="linkset";
          type="application/linkset+json"', '...']
    shows: [The oldest crawl]
- ask: GET /id/harbour/{first}/2
  as: anonymous
  shows: ['http://harbour.example.org/']
  answer:
    status: 200
    headers:
      content-type: text/html; charset=utf-8
      link: ['<{server}/id/harbour/{first}/2>; rel="cite-as"', '<https://schema.org/WebPage>; rel="type"', '<https://schema.org/AboutPage>; rel="type"',
        '<https://example.org/harbour-office>; rel="author"', '<https://example.org/licence>; rel="license"', '<{server}/id/harbour/{first}>;
          rel="collection"; type="text/html"', '<{server}/resourcesync/harbour/capabilitylist.xml>; rel="resourcesync"', '<{server}/id/harbour/{first}/2/dc.xml>;
          rel="describedby"; type="application/xml"; profile="http://www.openarchives.org/OAI/2.0/oai_dc/"', '<{server}/web/harbour/20240305101500id_/http://harbour.example.org/>;
          rel="item"; type="text/html; charset=utf-8"', '<{server}/api/collections/harbour/derived/{first}/2/73af236a-6549-31e4-a19a-8a0bff58940f>;
          rel="item"; type="text/plain; charset=utf-8"', '<{server}/id/harbour/{first}/2/linkset>; rel="linkset"; type="application/linkset"',
        '<{server}/id/harbour/{first}/2/linkset.json>; rel="linkset"; type="application/linkset+json"', '...']
    shows: ['http://harbour.example.org/']
- ask: GET /id/harbour/{first}/5
  as: anonymous
  shows: []
  answer:
    status: 404
    headers: {content-type: application/json}
    shows: []
- ask: GET /id/harbour/dc.xml
  as: anonymous
  answer:
    status: 200
    headers:
      content-type: application/xml
      link: ['<{server}/id/harbour>; rel="describes"; type="text/html"', '<{server}/id/harbour/linkset>; rel="linkset"; type="application/linkset"',
        '<{server}/id/harbour/linkset.json>; rel="linkset"; type="application/linkset+json"', '...']
      x-content-type-options: nosniff
    body:
      xmlns: http://www.openarchives.org/OAI/2.0/oai_dc/
      dc:
        creator: ['https://example.org/harbour-office', '...']
        identifier: ['{server}/id/harbour', '...']
        rights: ['https://example.org/licence', '...']
        title: [The harbour, '...']
- ask: GET /id/harbour/{first}/2/dc.xml
  as: anonymous
  answer:
    status: 200
    headers:
      content-type: application/xml
      link: ['<{server}/id/harbour/{first}/2>; rel="describes"; type="text/html"', '<{server}/id/harbour/{first}/2/linkset>; rel="linkset"; type="application/linkset"',
        '<{server}/id/harbour/{first}/2/linkset.json>; rel="linkset"; type="application/linkset+json"', '...']
      x-content-type-options: nosniff
    body:
      xmlns: http://www.openarchives.org/OAI/2.0/oai_dc/
      dc:
        creator: ['https://example.org/harbour-office', '...']
        date: ['2024-03-05T10:15:00Z', '...']
        format: [text/html; charset=utf-8, '...']
        identifier: ['{server}/id/harbour/{first}/2', '...']
        rights: ['https://example.org/licence', '...']
        source: ['http://harbour.example.org/', '...']
        subject: [Navigation, '...']
        title: [Harbour office, '...']
- ask: GET /id/harbour/{old}/linkset
  as: anonymous
  answer:
    status: 200
    headers: {content-type: application/linkset, x-content-type-options: nosniff}
    body: ['<{server}/id/harbour/{old}>; rel="cite-as"; anchor="{server}/id/harbour/{old}"', '<https://schema.org/Dataset>; rel="type"; anchor="{server}/id/harbour/{old}"',
      '<https://schema.org/AboutPage>; rel="type"; anchor="{server}/id/harbour/{old}"', '<https://example.org/harbour-office>; rel="author"; anchor="{server}/id/harbour/{old}"',
      '<https://example.org/licence>; rel="license"; anchor="{server}/id/harbour/{old}"', '<{server}/id/harbour>; rel="collection"; type="text/html";
        anchor="{server}/id/harbour/{old}"', '<{server}/resourcesync/harbour/capabilitylist.xml>; rel="resourcesync"; anchor="{server}/id/harbour/{old}"',
      '<{server}/id/harbour/{old}/dc.xml>; rel="describedby"; type="application/xml"; profile="http://www.openarchives.org/OAI/2.0/oai_dc/"; anchor="{server}/id/harbour/{old}"',
      '<{server}/id/harbour/{old}/premis.xml>; rel="describedby"; type="application/xml"; profile="http://www.loc.gov/premis/v3"; anchor="{server}/id/harbour/{old}"',
      '<{server}/id/harbour/{old}/mets.xml>; rel="describedby"; type="application/xml"; profile="http://www.loc.gov/METS/"; anchor="{server}/id/harbour/{old}"',
      '<{server}/files/harbour/warcs/old-803880a3b4db9a00ac361e07-1.warc.gz>; rel="item"; type="application/warc"; anchor="{server}/id/harbour/{old}"',
      '<{server}/files/harbour/originals/old-803880a3b4db9a00ac361e07.arc>; rel="item"; type="application/octet-stream"; anchor="{server}/id/harbour/{old}"',
      '<{server}/files/harbour/derived/old-803880a3b4db9a00ac361e07-1-00000000-1.warc.gz>; rel="item"; type="application/warc"; anchor="{server}/id/harbour/{old}"',
      '<{server}/files/harbour/provenance/old-803880a3b4db9a00ac361e07-ingest.warc.gz>; rel="item"; type="application/warc"; anchor="{server}/id/harbour/{old}"',
      '<{server}/files/harbour/provenance/old-803880a3b4db9a00ac361e07-dedupe.warc.gz>; rel="item"; type="application/warc"; anchor="{server}/id/harbour/{old}"',
      '<{server}/files/harbour/provenance/old-803880a3b4db9a00ac361e07-derive-1-00000000-1.warc.gz>; rel="item"; type="application/warc"; anchor="{server}/id/harbour/{old}"',
      '<{server}/id/harbour/{old}>; rel="collection"; type="text/html"; anchor="{server}/files/harbour/warcs/old-803880a3b4db9a00ac361e07-1.warc.gz"',
      '<{server}/id/harbour/{old}>; rel="collection"; type="text/html"; anchor="{server}/files/harbour/originals/old-803880a3b4db9a00ac361e07.arc"',
      '<{server}/id/harbour/{old}>; rel="collection"; type="text/html"; anchor="{server}/files/harbour/derived/old-803880a3b4db9a00ac361e07-1-00000000-1.warc.gz"',
      '<{server}/id/harbour/{old}>; rel="collection"; type="text/html"; anchor="{server}/files/harbour/provenance/old-803880a3b4db9a00ac361e07-ingest.warc.gz"',
      '<{server}/id/harbour/{old}>; rel="collection"; type="text/html"; anchor="{server}/files/harbour/provenance/old-803880a3b4db9a00ac361e07-dedupe.warc.gz"',
      '<{server}/id/harbour/{old}>; rel="collection"; type="text/html"; anchor="{server}/files/harbour/provenance/old-803880a3b4db9a00ac361e07-derive-1-00000000-1.warc.gz"',
      '<{server}/id/harbour/{old}>; rel="describes"; type="text/html"; anchor="{server}/id/harbour/{old}/dc.xml"', '<{server}/id/harbour/{old}>;
        rel="describes"; type="text/html"; anchor="{server}/id/harbour/{old}/premis.xml"', '<{server}/id/harbour/{old}>; rel="describes"; type="text/html";
        anchor="{server}/id/harbour/{old}/mets.xml"', '...']
- ask: GET /id/harbour/{old}/linkset.json
  as: anonymous
  grows: true
  answer:
    status: 200
    headers: {content-type: application/linkset+json, x-content-type-options: nosniff}
    body:
      linkset:
      - anchor: '{server}/id/harbour/{old}'
        cite-as:
        - {href: '{server}/id/harbour/{old}'}
        - '...'
        type:
        - {href: 'https://schema.org/Dataset'}
        - {href: 'https://schema.org/AboutPage'}
        - '...'
        author:
        - {href: 'https://example.org/harbour-office'}
        - '...'
        license:
        - {href: 'https://example.org/licence'}
        - '...'
        collection:
        - {href: '{server}/id/harbour', type: text/html}
        - '...'
        resourcesync:
        - {href: '{server}/resourcesync/harbour/capabilitylist.xml'}
        - '...'
        describedby:
        - href: '{server}/id/harbour/{old}/dc.xml'
          type: application/xml
          profile: ['http://www.openarchives.org/OAI/2.0/oai_dc/', '...']
        - href: '{server}/id/harbour/{old}/premis.xml'
          type: application/xml
          profile: ['http://www.loc.gov/premis/v3', '...']
        - href: '{server}/id/harbour/{old}/mets.xml'
          type: application/xml
          profile: ['http://www.loc.gov/METS/', '...']
        - '...'
        item:
        - {href: '{server}/files/harbour/warcs/old-803880a3b4db9a00ac361e07-1.warc.gz', type: application/warc}
        - {href: '{server}/files/harbour/originals/old-803880a3b4db9a00ac361e07.arc', type: application/octet-stream}
        - {href: '{server}/files/harbour/derived/old-803880a3b4db9a00ac361e07-1-00000000-1.warc.gz', type: application/warc}
        - {href: '{server}/files/harbour/provenance/old-803880a3b4db9a00ac361e07-ingest.warc.gz', type: application/warc}
        - {href: '{server}/files/harbour/provenance/old-803880a3b4db9a00ac361e07-dedupe.warc.gz', type: application/warc}
        - {href: '{server}/files/harbour/provenance/old-803880a3b4db9a00ac361e07-derive-1-00000000-1.warc.gz', type: application/warc}
        - '...'
      - anchor: '{server}/files/harbour/warcs/old-803880a3b4db9a00ac361e07-1.warc.gz'
        collection:
        - {href: '{server}/id/harbour/{old}', type: text/html}
        - '...'
      - anchor: '{server}/files/harbour/originals/old-803880a3b4db9a00ac361e07.arc'
        collection:
        - {href: '{server}/id/harbour/{old}', type: text/html}
        - '...'
      - anchor: '{server}/files/harbour/derived/old-803880a3b4db9a00ac361e07-1-00000000-1.warc.gz'
        collection:
        - {href: '{server}/id/harbour/{old}', type: text/html}
        - '...'
      - anchor: '{server}/files/harbour/provenance/old-803880a3b4db9a00ac361e07-ingest.warc.gz'
        collection:
        - {href: '{server}/id/harbour/{old}', type: text/html}
        - '...'
      - anchor: '{server}/files/harbour/provenance/old-803880a3b4db9a00ac361e07-dedupe.warc.gz'
        collection:
        - {href: '{server}/id/harbour/{old}', type: text/html}
        - '...'
      - anchor: '{server}/files/harbour/provenance/old-803880a3b4db9a00ac361e07-derive-1-00000000-1.warc.gz'
        collection:
        - {href: '{server}/id/harbour/{old}', type: text/html}
        - '...'
      - anchor: '{server}/id/harbour/{old}/dc.xml'
        describes:
        - {href: '{server}/id/harbour/{old}', type: text/html}
        - '...'
      - anchor: '{server}/id/harbour/{old}/premis.xml'
        describes:
        - {href: '{server}/id/harbour/{old}', type: text/html}
        - '...'
      - anchor: '{server}/id/harbour/{old}/mets.xml'
        describes:
        - {href: '{server}/id/harbour/{old}', type: text/html}
        - '...'
      - '...'
- ask: GET /id/harbour/{old}/premis.xml
  as: anonymous
  shows: [ingestion, migration, deduplication, fixity check]
  answer:
    status: 200
    headers:
      content-type: application/xml
      link: ['<{server}/id/harbour/{old}>; rel="describes"; type="text/html"', '<{server}/id/harbour/{old}/linkset>; rel="linkset"; type="application/linkset"',
        '<{server}/id/harbour/{old}/linkset.json>; rel="linkset"; type="application/linkset+json"', '...']
    shows: [ingestion, migration, deduplication, fixity check]
- ask: GET /id/harbour/{old}/mets.xml
  as: anonymous
  shows: [fileSec, structMap, originals/old-, warcs/old-]
  answer:
    status: 200
    headers:
      content-type: application/xml
      link: ['<{server}/id/harbour/{old}>; rel="describes"; type="text/html"', '<{server}/id/harbour/{old}/linkset>; rel="linkset"; type="application/linkset"',
        '<{server}/id/harbour/{old}/linkset.json>; rel="linkset"; type="application/linkset+json"', '...']
    shows: [fileSec, structMap, originals/old-, warcs/old-]
- ask: GET /id/harbour/{withdrawn}/premis.xml
  as: anonymous
  shows: [deletion]
  answer:
    status: 200
    headers:
      content-type: application/xml
      link: ['<{server}/id/harbour/{withdrawn}>; rel="describes"; type="text/html"', '<{server}/id/harbour/{withdrawn}/linkset>; rel="linkset";
          type="application/linkset"', '<{server}/id/harbour/{withdrawn}/linkset.json>; rel="linkset"; type="application/linkset+json"', '...']
    shows: [deletion]
- ask: GET /
  shows: [harbour, arrivals]
  answer:
    status: 200
    headers: {content-type: text/html; charset=utf-8}
    shows: [harbour, arrivals]
- ask: GET /
  as: anonymous
  shows: [The harbour]
  answer:
    status: 200
    headers: {content-type: text/html; charset=utf-8}
    shows: [The harbour]
- ask: GET /login
  as: read
  answer:
    status: 303
    headers: {location: /}
    body: ''
- ask: GET /search?q=lighthouse
  as: anonymous
  shows: [Harbour office]
  answer:
    status: 200
    headers: {content-type: text/html; charset=utf-8}
    shows: [Harbour office]
- ask: GET /console/harbour
  as: read
  shows: [The harbour, first.warc.gz, old.arc]
  answer:
    status: 200
    headers: {content-type: text/html; charset=utf-8}
    shows: [The harbour, first.warc.gz, old.arc]
- ask: GET /console/harbour/submissions/{damaged}
  as: read
  shows: [damaged.warc.gz]
  answer:
    status: 200
    headers: {content-type: text/html; charset=utf-8}
    shows: [damaged.warc.gz]
- ask: GET /console/harbour/submissions/{second}/records/1
  as: read
  shows: ['http://harbour.example.org/']
  answer:
    status: 200
    headers: {content-type: text/html; charset=utf-8}
    shows: ['http://harbour.example.org/']
- ask: GET /console/harbour/timeline?url=harbour.example.org/*
  as: read
  shows: [tides.txt]
  answer:
    status: 200
    headers: {content-type: text/html; charset=utf-8}
    shows: [tides.txt]
- ask: GET /assets/console.css
  as: anonymous
  shows: []
  answer:
    status: 200
    headers: {content-type: text/css; charset=utf-8}
    shows: []
- ask: warcline status --json --collection arrivals
  varies: [stored, saved]
  answer:
    exit: 0
    body:
      collection: arrivals
      location: '{folder}/archive/arrivals'
      totals: {submissions: 2, inProgress: 0, received: 1836, records: 5, captures: 3, duplicates: 1, stored: '{number}', saved: '{number}', conversions: 2,
        metadata: 2, failedConversions: 0, damage: 0, warnings: 0, notes: 0}
      formats:
      - {format: text/plain, count: 2, bytes: 644, converted: 2, failed: 0, fragments: 0, noRule: 0}
      submissions:
      - accepted:
          formatVersion: 1
          id: '{early}'
          name: early.warc.gz
          size: 799
          at: '2026-12-26T12:23:29Z'
          custody: 4bfd6204-3eb4-44ba-82c7-b3e9d9c6b74d
          logFrom: 0
          derive: true
          keepOriginal: false
          framing: {container: gzip, format: WARC/1.0, migrated: false, reversible: true, records: 2, uncompressedSize: 1140, uncompressedSha256: da3b5c4818c1d95ff2d5f6f572881f9ab8cfe41658a6dc4b0ec46e0cc4f14eb4}
          types: {response: 1, warcinfo: 1}
          segments: 0
          findings:
            damage: 0
            warnings: 0
            notes: 0
            counts: {}
            listed: []
        aliases: []
        archived:
          formatVersion: 1
          generation: 1
          at: '2026-12-26T12:23:29Z'
          file: {path: warcs/early-97737fe0db39ed975ad08b18-1.warc.gz, size: 799, sha256: '{early}'}
          table: {path: 'receipts/{early}/records-1-97737fe0db39ed97.jsonl.gz', size: 531, sha256: 2f79ad92def6c7e6ca29cadd37fa3b5124b8658ab35e9052bde9c121a046a79a}
          records: 2
          captures: 1
          duplicates: 0
          saved: '{number}'
        released:
          formatVersion: 1
          at: '2026-12-26T12:23:29Z'
          copy:
            formatVersion: 1
            generation: 1
            at: '2026-12-26T12:23:29Z'
            file: {path: warcs/early-97737fe0db39ed975ad08b18-1.warc.gz, size: 799, sha256: '{early}'}
            table: {path: 'receipts/{early}/records-1-97737fe0db39ed97.jsonl.gz', size: 531, sha256: 2f79ad92def6c7e6ca29cadd37fa3b5124b8658ab35e9052bde9c121a046a79a}
            records: 2
            captures: 1
            duplicates: 0
            saved: '{number}'
          superseded: []
        roundsAsked: 1
        derived:
          formatVersion: 1
          round: 1
          policy: '{string}'
          at: '2026-12-26T12:23:29Z'
          metadata: 1
          conversions: 1
          failures: 0
          failed: []
          formats:
          - {format: text/plain, count: 1, bytes: 623, converted: 1, failed: 0, fragments: 0, noRule: 0}
          files:
          - {path: derived/early-97737fe0db39ed975ad08b18-1-00000000-1.warc.gz, size: 1986, sha256: c826855d16df6439c56d61f7166d95c0045d183ed2540317ccc849f3e2a38787}
        inCustody: false
      - accepted:
          formatVersion: 1
          id: '{custody}'
          name: custody.warc.gz
          size: 1037
          at: '2026-12-26T12:23:44Z'
          custody: 3db64576-40e2-4d83-93b5-e9d5f3e8b0a0
          logFrom: 4
          derive: true
          keepOriginal: false
          framing: {container: gzip, format: WARC/1.0, migrated: false, reversible: true, records: 3, uncompressedSize: 1464, uncompressedSha256: 18b237965cfa1642fc8080e2c4747c08868bdac608f29aa2b809d6f7687d7587}
          types: {response: 2, warcinfo: 1}
          segments: 0
          findings:
            damage: 0
            warnings: 0
            notes: 0
            counts: {}
            listed: []
        aliases: []
        archived:
          formatVersion: 1
          generation: 1
          at: '{time}'
          file: {path: warcs/custody-cc149190adc1b5a712d4cb05-1.warc.gz, size: '{number}', sha256: '{string}'}
          table: {path: 'receipts/{custody}/records-1-{hash}.jsonl.gz', size: '{number}', sha256: '{string}'}
          records: 3
          captures: 2
          duplicates: 1
          saved: '{number}'
        released:
          formatVersion: 1
          at: '{time}'
          copy:
            formatVersion: 1
            generation: 1
            at: '{time}'
            file: {path: warcs/custody-cc149190adc1b5a712d4cb05-1.warc.gz, size: '{number}', sha256: '{string}'}
            table: {path: 'receipts/{custody}/records-1-{hash}.jsonl.gz', size: '{number}', sha256: '{string}'}
            records: 3
            captures: 2
            duplicates: 1
            saved: '{number}'
          superseded: []
        roundsAsked: 1
        derived:
          formatVersion: 1
          round: 1
          policy: '{string}'
          at: '{time}'
          metadata: 1
          conversions: 1
          failures: 0
          failed: []
          formats:
          - {format: text/plain, count: 1, bytes: 21, converted: 1, failed: 0, fragments: 0, noRule: 0}
          files:
          - {path: derived/custody-cc149190adc1b5a712d4cb05-1-00000000-1.warc.gz, size: '{number}', sha256: '{string}'}
        inCustody: false
      lag: {election: '{number}', writer: '{number}', convert: '{number}', index: '{number}', submissions: '{number}', captures: '{number}', search: '{number}'}
      links: {}
      mirror: false
- ask: warcline status --failed --json
  answer:
    exit: 0
    body:
    - {formatVersion: 1, kind: damaged, subject: damaged.warc.gz, cause: '{string}', at: '2026-12-26T12:23:27Z'}
- ask: warcline collections --json
  answer:
    exit: 0
    body:
    - name: harbour
      location: '{folder}/archive/harbour'
      settings: {title: The harbour, licence: 'https://example.org/licence', keepOriginals: false, derive: true, public: true}
- ask: warcline cdx harbour.example.org/t*
  answer:
    exit: 0
    body: ['org,example,harbour)/tides.txt 20240305101500 http://harbour.example.org/tides.txt text/plain 200 WIUPENEIL62I2MZRRGPY6MG27JS5E4KZ
        - - 663 1078 first-2610119c464811f4354e116a-1.warc.gz', 'org,example,harbour)/tides.txt 20240307101500 http://harbour.example.org/tides.txt
        warc/revisit - WIUPENEIL62I2MZRRGPY6MG27JS5E4KZ - - 377 543 second-73b0ee5f53eaf3c3b4a29f41-2.warc.gz']
- ask: warcline cdx harbour.example.org/ --cdxj
  answer:
    exit: 0
    body: ['org,example,harbour)/ 20240305101500 {"url":"http://harbour.example.org/","mime":"text/html","status":"200","digest":"TAXUNCFP527TPWOI7Y2UUOR6XKO67RMA","length":"696","offset":"382","filename":"first-2610119c464811f4354e116a-1.warc.gz"}',
      'org,example,harbour)/ 20240307101500 {"url":"http://harbour.example.org/","mime":"warc/revisit","digest":"TAXUNCFP527TPWOI7Y2UUOR6XKO67RMA","length":"372","offset":"171","filename":"second-73b0ee5f53eaf3c3b4a29f41-2.warc.gz"}']
- ask: warcline get harbour.example.org/tides.txt --at 2024-03-05 --raw
  answer: {exit: 0, body: 623 bytes with the SHA-256 785cab3cd41148e95ddbec3ceaacb4e3a1d831084b01507ed9eabe75de182b47}
- ask: warcline annotate --list --json
  answer:
    exit: 0
    body:
    - about: {iri: 'urn:warcline:collection:harbour'}
      at: '2026-12-26T12:23:33Z'
      terms:
        creator: ['https://example.org/harbour-office']
    - about: {iri: 'urn:sha256:{old}', submission: '{old}'}
      at: '2026-12-26T12:23:34Z'
      terms:
        title: [The oldest crawl]
    - about: {iri: 'urn:uuid:00000000-0000-0000-0000-000000000002', submission: '{first}', ordinal: 2, url: 'http://harbour.example.org/', timestamp: '20240305101500'}
      at: '2026-12-26T12:23:36Z'
      terms:
        subject: [Navigation]
- ask: warcline block --list --json
  answer:
    exit: 0
    body:
    - number: 24
      at: '2026-12-26T12:23:37Z'
      takedown: {action: block, url: 'http://harbour.example.org/private/*', from: '', to: '', reason: Complaint 17, by: registrar}
- ask: warcline erase --url harbour.example.org/tides.txt --reason Trial --by registrar --json
  answer:
    exit: 0
    body:
      captures: 2
      records: 2
      examples: ['20240305101500 http://harbour.example.org/tides.txt', '20240307101500 http://harbour.example.org/tides.txt']
      dependents: 0
      submissions: [first.warc.gz, second.warc.gz]
      originals: []
      unpurged: '{array}'
- ask: warcline export --to {folder}/tides.wacz --url harbour.example.org/tides.txt --json
  varies: [bytes]
  answer:
    exit: 0
    body:
      files: ['{folder}/tides.wacz']
      bytes: '{number}'
- ask: warcline restore old.arc second.warc.gz --to {folder}/restored --json
  answer:
    exit: 0
    body:
      restored:
      - {id: '{second}', path: '{folder}/restored/second.warc.gz'}
      - {id: '{old}', path: '{folder}/restored/old.arc'}
      failed: []
- ask: warcline restore withdrawn.warc.gz --to {folder}/restored --json
  varies: [failed]
  answer:
    exit: 1
    body:
      restored: []
      failed: '{array}'
- ask: warcline verify --json
  answer:
    exit: 0
    body:
      harbour:
        files: 56
        bytes: 80836
        records: 23
        revisits: 3
        inProgress: 0
        problemCount: 0
        problems: []
- ask: warcline verify --data {folder} --json
  answer:
    exit: 0
    body:
      harbour:
        files: 56
        bytes: 80836
        records: 23
        revisits: 3
        inProgress: 0
        problemCount: 0
        problems: []
- ask: warcline ingest {folder}/inputs/later.warc.gz --dry-run --json
  varies: [stored, saved, needed]
  answer:
    exit: 0
    body:
      files: 1
      known: 0
      received: 4647
      records: 9
      duplicates: 4
      needed: '{number}'
      saved: '{number}'
      inCustody: 4647
      damage: 0
      refused: []
- ask: warcline get harbour.example.org/private/letter.html
  answer: {exit: 1, explains: true}
- ask: warcline status
  as: anonymous
  answer: {exit: 1, explains: true}
- ask: warcline status --colour
  answer: {exit: 2, explains: true}
- ask: warcline block --url harbour.example.org
  answer: {exit: 2, explains: true}
- ask: warcline serve --port 0
  answer: {exit: 2, explains: true}
- ask: warcline sync {server}/resourcesync/harbour/capabilitylist.xml --mirror --source-token mirror-token --collection copy --json
  answer:
    exit: 0
    body:
      kind: baseline
      created: 88
      updated: 0
      deleted: 0
      unchanged: 5
      problemCount: 0
      problems: []
- ask: POST /api/collections/copy/sync
  body:
    mirror: true
    audit: true
    source:
      url: '{server}/resourcesync/harbour/capabilitylist.xml'
      credentials: mirror-token
      hosts: []
  remember: {job: '"id" ?: ?"([^"]+)"'}
  answer:
    status: 202
    headers: {content-type: application/json, location: '/api/collections/copy/sync/{uuid}'}
    body: {formatVersion: 1, id: '{uuid}', state: running}
- ask: GET /api/collections/copy/sync/{job}
  until: '"(done|failed)"'
  answer:
    status: 200
    headers: {content-type: application/json}
    body:
      formatVersion: 1
      id: '{uuid}'
      state: done
      result:
        kind: audit
        created: 0
        updated: 0
        deleted: 0
        unchanged: 88
        problemCount: 0
        problems: []
- ask: POST /api/collections/copy/submissions?name=uploaded.warc.gz
  upload: uploaded.warc.gz
  answer:
    status: 409
    headers: {content-type: application/json}
    body: {message: '{string}'}
- ask: POST /websub/hub
  headers: {Content-Type: application/x-www-form-urlencoded}
  body: hub.mode=subscribe&hub.topic={server}/resourcesync/harbour/notifications.xml&hub.callback={server}/websub/callback/copy/key
  answer:
    status: 202
    headers: {}
    body: ''
- ask: GET /websub/callback/copy/key?hub.mode=subscribe&hub.challenge=word
  as: anonymous
  answer:
    status: 404
    headers: {content-type: application/json}
    body: {message: '{string}'}
- ask: POST /websub/callback/copy/key
  as: anonymous
  answer:
    status: 404
    headers: {content-type: application/json}
    body: {message: '{string}'}
- ask: POST /api/collections/harbour/verify
  remember: {job: '"id" ?: ?"([^"]+)"'}
  answer:
    status: 202
    headers: {content-type: application/json, location: '/api/collections/harbour/verify/{uuid}'}
    body: {formatVersion: 1, id: '{uuid}', state: running}
- ask: GET /api/collections/harbour/verify/{job}
  until: '"(done|failed)"'
  answer:
    status: 200
    headers: {content-type: application/json}
    body:
      formatVersion: 1
      id: '{uuid}'
      state: done
      result:
        files: 56
        bytes: 80836
        records: 23
        revisits: 3
        inProgress: 0
        problemCount: 0
        problems: []
- ask: POST /api/collections/harbour/derive
  remember: {job: '"id" ?: ?"([^"]+)"'}
  answer:
    status: 202
    headers: {content-type: application/json, location: '/api/collections/harbour/derive/{uuid}'}
    body: {formatVersion: 1, id: '{uuid}', state: running}
- ask: GET /api/collections/harbour/derive/{job}
  until: '"(done|failed)"'
  varies: [submissions]
  answer:
    status: 200
    headers: {content-type: application/json}
    body:
      formatVersion: 1
      id: '{uuid}'
      state: done
      result: {policy: '{string}', submissions: '{array}'}
- ask: POST /api/collections/harbour/erase
  body: {url: harbour.example.org/ferry.txt, reason: Trial, by: registrar}
  remember: {job: '"id" ?: ?"([^"]+)"'}
  answer:
    status: 202
    headers: {content-type: application/json, location: '/api/collections/harbour/erase/{uuid}'}
    body: {formatVersion: 1, id: '{uuid}', state: running}
- ask: GET /api/collections/harbour/erase/{job}
  until: '"(done|failed)"'
  answer:
    status: 200
    headers: {content-type: application/json}
    body:
      formatVersion: 1
      id: '{uuid}'
      state: done
      result:
        captures: 1
        records: 1
        examples: ['20240307101500 http://harbour.example.org/ferry.txt']
        dependents: 0
        submissions: [second.warc.gz]
        originals: []
        unpurged: '{array}'
- ask: POST /api/collections/arrivals/rebuild
  remember: {job: '"id" ?: ?"([^"]+)"'}
  answer:
    status: 202
    headers: {content-type: application/json, location: '/api/collections/arrivals/rebuild/{uuid}'}
    body: {formatVersion: 1, id: '{uuid}', state: running}
- ask: GET /api/collections/arrivals/rebuild/{job}
  until: '"(done|failed)"'
  answer:
    status: 200
    headers: {content-type: application/json}
    body:
      formatVersion: 1
      id: '{uuid}'
      state: done
      result: {replay: '{uuid}', files: 2, records: 5}
- ask: warcline rebuild --collection arrivals --json
  answer:
    exit: 0
    body:
      arrivals: {files: 2, records: 5}
- ask: publish warcline.submissions
  key: any
  body: no JSON
  answer: {}
- ask: publish warcline.submissions
  key: any
  body: {path: '{folder}/inputs/named.warc.gz', reference: job-17, derive: false}
  answer: {}
- ask: publish warcline.captures
  key: published
  upload: published.warc.gz
  answer: {}
- ask: POST /api/collections/uploads/submissions?name=uploaded.warc.gz&derive=false
  upload: uploaded.warc.gz
  varies: [inCustody]
  omits: [archived, released]
  answer:
    status: 201
    headers: {content-type: application/json, location: '/api/collections/uploads/submissions/{uploaded}'}
    body:
      known: false
      receipt:
        accepted:
          formatVersion: 1
          id: '{uploaded}'
          name: uploaded.warc.gz
          size: 407
          at: '{time}'
          custody: '{uuid}'
          logFrom: 0
          derive: false
          keepOriginal: false
          framing: {container: gzip, format: WARC/1.0, migrated: false, reversible: true, records: 2, uncompressedSize: 535, uncompressedSha256: 391cb77ba7e45f086993aead1acf5be7a8337c327c79581a5499d4fb984be911}
          types: {response: 1, warcinfo: 1}
          segments: 0
          findings:
            damage: 0
            warnings: 0
            notes: 0
            counts: {}
            listed: []
        aliases: []
        roundsAsked: 0
        inCustody: '{boolean}'
- ask: warcline ingest {folder}/inputs/uploaded.warc.gz --no-derive --collection uploads --json
  varies: [stored]
  answer:
    exit: 0
    body:
      collection: uploads
      location: '{folder}/archive/uploads'
      seconds: '{number}'
      totals: {submissions: 0, inProgress: 0, received: 0, records: 0, captures: 0, duplicates: 0, stored: '{number}', saved: 0, conversions: 0,
        metadata: 0, failedConversions: 0, damage: 0, warnings: 0, notes: 0}
      files:
      - path: '{folder}/inputs/uploaded.warc.gz'
        known: true
        receipt:
          accepted:
            formatVersion: 1
            id: '{uploaded}'
            name: uploaded.warc.gz
            size: 407
            at: '{time}'
            custody: '{uuid}'
            logFrom: 0
            derive: false
            keepOriginal: false
            framing: {container: gzip, format: WARC/1.0, migrated: false, reversible: true, records: 2, uncompressedSize: 535, uncompressedSha256: 391cb77ba7e45f086993aead1acf5be7a8337c327c79581a5499d4fb984be911}
            types: {response: 1, warcinfo: 1}
            segments: 0
            findings:
              damage: 0
              warnings: 0
              notes: 0
              counts: {}
              listed: []
          aliases: []
          archived:
            formatVersion: 1
            generation: 1
            at: '{time}'
            file: {path: warcs/uploaded-d720344f0f4cb92c0a5c8491-1.warc.gz, size: '{number}', sha256: '{string}'}
            table: {path: 'receipts/{uploaded}/records-1-{hash}.jsonl.gz', size: '{number}', sha256: '{string}'}
            records: 2
            captures: 1
            duplicates: 0
            saved: 0
          released:
            formatVersion: 1
            at: '{time}'
            copy:
              formatVersion: 1
              generation: 1
              at: '{time}'
              file: {path: warcs/uploaded-d720344f0f4cb92c0a5c8491-1.warc.gz, size: '{number}', sha256: '{string}'}
              table: {path: 'receipts/{uploaded}/records-1-{hash}.jsonl.gz', size: '{number}', sha256: '{string}'}
              records: 2
              captures: 1
              duplicates: 0
              saved: 0
            superseded: []
          roundsAsked: 0
          inCustody: false
      refused: []
      skipped: []
- ask: POST /api/collections/uploads/submissions?name=again.warc.gz&derive=false
  upload: uploaded.warc.gz
  answer:
    status: 200
    headers: {content-type: application/json, location: '/api/collections/uploads/submissions/{uploaded}'}
    body:
      known: true
      receipt:
        accepted:
          formatVersion: 1
          id: '{uploaded}'
          name: uploaded.warc.gz
          size: 407
          at: '{time}'
          custody: '{uuid}'
          logFrom: 0
          derive: false
          keepOriginal: false
          framing: {container: gzip, format: WARC/1.0, migrated: false, reversible: true, records: 2, uncompressedSize: 535, uncompressedSha256: 391cb77ba7e45f086993aead1acf5be7a8337c327c79581a5499d4fb984be911}
          types: {response: 1, warcinfo: 1}
          segments: 0
          findings:
            damage: 0
            warnings: 0
            notes: 0
            counts: {}
            listed: []
        aliases: [again.warc.gz]
        archived:
          formatVersion: 1
          generation: 1
          at: '{time}'
          file: {path: warcs/uploaded-d720344f0f4cb92c0a5c8491-1.warc.gz, size: '{number}', sha256: '{string}'}
          table: {path: 'receipts/{uploaded}/records-1-{hash}.jsonl.gz', size: '{number}', sha256: '{string}'}
          records: 2
          captures: 1
          duplicates: 0
          saved: 0
        released:
          formatVersion: 1
          at: '{time}'
          copy:
            formatVersion: 1
            generation: 1
            at: '{time}'
            file: {path: warcs/uploaded-d720344f0f4cb92c0a5c8491-1.warc.gz, size: '{number}', sha256: '{string}'}
            table: {path: 'receipts/{uploaded}/records-1-{hash}.jsonl.gz', size: '{number}', sha256: '{string}'}
            records: 2
            captures: 1
            duplicates: 0
            saved: 0
          superseded: []
        roundsAsked: 0
        inCustody: false
- ask: POST /api/collections/uploads/submissions?name=letter.txt
  upload: letter.txt
  answer:
    status: 422
    headers: {content-type: application/json}
    body: {message: '{string}'}
- ask: GET /api/collections/uploads/failed
  answer:
    status: 200
    headers: {content-type: application/json}
    body:
    - {formatVersion: 1, kind: refused, subject: letter.txt, cause: '{string}', at: '{time}'}
- ask: POST /api/collections/uploads/failed/dismiss
  answer:
    status: 200
    headers: {content-type: application/json}
    body: []
- ask: warcline ingest {folder}/inputs/torn.warc.gz {folder}/inputs/letter.txt --no-derive --collection uploads --json
  varies: [stored, refused, logFrom]
  answer:
    exit: 3
    body:
      collection: uploads
      location: '{folder}/archive/uploads'
      seconds: '{number}'
      totals: {submissions: 1, inProgress: 0, received: 952, records: 2, captures: 1, duplicates: 0, stored: '{number}', saved: 0, conversions: 0,
        metadata: 0, failedConversions: 0, damage: 1, warnings: 0, notes: 0}
      files:
      - path: '{folder}/inputs/torn.warc.gz'
        known: false
        receipt:
          accepted:
            formatVersion: 1
            id: '{torn}'
            name: torn.warc.gz
            size: 952
            at: '{time}'
            custody: '{uuid}'
            logFrom: '{number}'
            derive: false
            keepOriginal: false
            framing: {container: gzip, format: WARC/1.0, migrated: false, reversible: false, records: 2, uncompressedSize: 1332, uncompressedSha256: 88c3e2f481356ff0cb9024528f4b119e6b33f6cb3efd00322947c0b1942ce2a1}
            types: {response: 1, warcinfo: 1}
            segments: 0
            findings:
              damage: 1
              warnings: 0
              notes: 0
              counts: {bad-compression: 1}
              listed:
              - code: bad-compression
                severity: damage
                at: {offset: 408, length: 544}
                cause: '{string}'
                remedy: '{string}'
          aliases: []
          archived:
            formatVersion: 1
            generation: 1
            at: '{time}'
            file: {path: warcs/torn-8ad4c6b61f3cccbd57635289-1.warc.gz, size: '{number}', sha256: '{string}'}
            table: {path: 'receipts/{torn}/records-1-{hash}.jsonl.gz', size: '{number}', sha256: '{string}'}
            records: 2
            captures: 1
            duplicates: 0
            saved: 0
          released:
            formatVersion: 1
            at: '{time}'
            copy:
              formatVersion: 1
              generation: 1
              at: '{time}'
              file: {path: warcs/torn-8ad4c6b61f3cccbd57635289-1.warc.gz, size: '{number}', sha256: '{string}'}
              table: {path: 'receipts/{torn}/records-1-{hash}.jsonl.gz', size: '{number}', sha256: '{string}'}
              records: 2
              captures: 1
              duplicates: 0
              saved: 0
            superseded: []
          roundsAsked: 0
          inCustody: false
      refused: '{array}'
      skipped: []
- ask: warcline status --dismiss --collection uploads --json
  answer:
    exit: 0
    body:
    - {formatVersion: 1, kind: damaged, subject: torn.warc.gz, cause: '{string}', at: '{time}'}
- ask: warcline derive --collection uploads --json
  answer:
    exit: 0
    body: {collection: uploads, policy: '{string}', submissions: 2, conversions: 2, metadata: 2, failures: 0}
- ask: warcline ingest {folder}/inputs/later.warc.gz --json
  varies: [stored, saved, logFrom]
  answer:
    exit: 0
    body:
      collection: harbour
      location: '{folder}/archive/harbour'
      seconds: '{number}'
      totals: {submissions: 1, inProgress: 0, received: 4647, records: 9, captures: 8, duplicates: 4, stored: '{number}', saved: '{number}', conversions: 4,
        metadata: 4, failedConversions: 0, damage: 0, warnings: 0, notes: 0}
      files:
      - path: '{folder}/inputs/later.warc.gz'
        known: false
        receipt:
          accepted:
            formatVersion: 1
            id: '{later}'
            name: later.warc.gz
            size: 4647
            at: '{time}'
            custody: '{uuid}'
            logFrom: '{number}'
            derive: true
            keepOriginal: false
            framing: {container: gzip, format: WARC/1.0, migrated: false, reversible: true, records: 9, uncompressedSize: 6684, uncompressedSha256: 43ee9642d9e8953423ea575d7f73e6632e00f4c128ba3ac9ae000062370815ce}
            types: {response: 8, warcinfo: 1}
            segments: 0
            findings:
              damage: 0
              warnings: 0
              notes: 0
              counts: {}
              listed: []
          aliases: []
          archived:
            formatVersion: 1
            generation: 1
            at: '{time}'
            file: {path: warcs/later-24876565173c182c7005caed-1.warc.gz, size: '{number}', sha256: '{string}'}
            table: {path: 'receipts/{later}/records-1-{hash}.jsonl.gz', size: '{number}', sha256: '{string}'}
            records: 9
            captures: 8
            duplicates: 4
            saved: '{number}'
          released:
            formatVersion: 1
            at: '{time}'
            copy:
              formatVersion: 1
              generation: 1
              at: '{time}'
              file: {path: warcs/later-24876565173c182c7005caed-1.warc.gz, size: '{number}', sha256: '{string}'}
              table: {path: 'receipts/{later}/records-1-{hash}.jsonl.gz', size: '{number}', sha256: '{string}'}
              records: 9
              captures: 8
              duplicates: 4
              saved: '{number}'
            superseded: []
          roundsAsked: 1
          derived:
            formatVersion: 1
            round: 1
            policy: '{string}'
            at: '{time}'
            metadata: 4
            conversions: 4
            failures: 0
            failed: []
            formats:
            - {format: text/plain, count: 4, bytes: 1558, converted: 4, failed: 0, fragments: 0, noRule: 0}
            files:
            - {path: derived/later-24876565173c182c7005caed-1-00000000-1.warc.gz, size: '{number}', sha256: '{string}'}
          inCustody: false
      refused: []
      skipped: []
- ask: GET /cdx/harbour?url=harbour.example.org/ferry.txt&fl=sha256&limit=1
  remember: {payload: '([0-9a-f]{64})'}
  answer:
    status: 200
    headers: {cache-control: no-cache, content-type: text/plain; charset=utf-8, x-content-type-options: nosniff}
    body: [334bc73909cd98a4d5549baa1df1ea18d5be8e5b03c56b706b03217a3f0806ee]
- ask: POST /api/collections/harbour/held
  body: ['{payload}', '{letter}']
  answer:
    status: 200
    headers: {content-type: application/json}
    body: [334bc73909cd98a4d5549baa1df1ea18d5be8e5b03c56b706b03217a3f0806ee]
- ask: GET /cdx/harbour?digest={payload}&fl=timestamp,url,mime
  answer:
    status: 200
    headers: {cache-control: no-cache, content-type: text/plain; charset=utf-8, x-content-type-options: nosniff}
    body: ['20240307101500 http://harbour.example.org/ferry.txt text/plain', '20240311101500 http://harbour.example.org/ferry.txt warc/revisit']
- ask: GET /cdx/messages?url=*.example.org&fl=timestamp,url
  until: named.txt
  answer:
    status: 200
    headers: {cache-control: no-cache, content-type: text/plain; charset=utf-8, x-content-type-options: nosniff}
    body: ['20240314101500 http://harbour.example.org/named.txt']
- ask: GET /cdx/published?url=*.example.org&fl=timestamp,url
  until: published.txt
  answer:
    status: 200
    headers: {cache-control: no-cache, content-type: text/plain; charset=utf-8, x-content-type-options: nosniff}
    body: ['20240315101500 http://harbour.example.org/published.txt']
- ask: POST /api/collections/uploads
  body: {title: Uploads, keepOriginals: true}
  answer:
    status: 200
    headers: {content-type: application/json}
    body:
      name: uploads
      location: '{folder}/archive/uploads'
      settings: {title: Uploads, keepOriginals: true, derive: true, public: false}
- ask: POST /api/collections/uploads/collections
  body: {derive: false}
  answer:
    status: 200
    headers: {content-type: application/json}
    body:
      name: uploads
      location: '{folder}/archive/uploads'
      settings: {title: Uploads, keepOriginals: true, derive: false, public: false}
- ask: warcline collections --public --licence CC0 --collection uploads --json
  answer:
    exit: 0
    body:
    - name: uploads
      location: '{folder}/archive/uploads'
      settings: {title: Uploads, licence: CC0, keepOriginals: true, derive: false, public: true}
- ask: POST /api/collections/harbour/annotate
  body: {url: harbour.example.org/hours.txt, title: Hours}
  answer:
    status: 201
    headers: {content-type: application/json}
    body:
      added:
      - about: {iri: 'urn:uuid:00000000-0000-0001-0000-000000000003', submission: '{withdrawn}', ordinal: 3, url: 'http://harbour.example.org/hours.txt',
          timestamp: '20240306101500'}
        at: '{time}'
        terms:
          title: [Hours]
      known: 0
- ask: warcline annotate --csv {folder}/inputs/annotations.csv --json
  answer:
    exit: 0
    body:
      added:
      - about: {iri: 'urn:uuid:00000000-0000-0002-0000-000000000002', submission: '{second}', ordinal: 2, url: 'http://harbour.example.org/tides.txt',
          timestamp: '20240307101500'}
        at: '{time}'
        terms:
          subject: [Tides, Harbours]
          title: [Tide table]
      known: 0
- ask: POST /api/collections/harbour/block
  body: {url: harbour.example.org/hours.txt, from: '2024', reason: Complaint, by: registrar}
  varies: [number]
  answer:
    status: 200
    headers: {content-type: application/json}
    body:
    - number: '{number}'
      at: '2026-12-26T12:23:37Z'
      takedown: {action: block, url: 'http://harbour.example.org/private/*', from: '', to: '', reason: Complaint 17, by: registrar}
    - number: '{number}'
      at: '{time}'
      takedown: {action: block, url: harbour.example.org/hours.txt, from: '2024', to: '', reason: Complaint, by: registrar}
- ask: POST /api/collections/harbour/unblock
  body: {url: harbour.example.org/hours.txt, from: '2024', reason: Complaint, by: registrar}
  answer:
    status: 200
    headers: {content-type: application/json}
    body:
    - number: 24
      at: '2026-12-26T12:23:37Z'
      takedown: {action: block, url: 'http://harbour.example.org/private/*', from: '', to: '', reason: Complaint 17, by: registrar}
- ask: warcline block --url *.example.org --until 2001 --reason Complaint --by registrar --json
  varies: [number]
  answer:
    exit: 0
    body:
    - number: '{number}'
      at: '2026-12-26T12:23:37Z'
      takedown: {action: block, url: 'http://harbour.example.org/private/*', from: '', to: '', reason: Complaint 17, by: registrar}
    - number: '{number}'
      at: '{time}'
      takedown: {action: block, url: '*.example.org', from: '', to: '2001', reason: Complaint, by: registrar}
- ask: warcline unblock --url *.example.org --until 2001 --reason Withdrawn --by registrar --json
  answer:
    exit: 0
    body:
    - number: 24
      at: '2026-12-26T12:23:37Z'
      takedown: {action: block, url: 'http://harbour.example.org/private/*', from: '', to: '', reason: Complaint 17, by: registrar}
- ask: warcline erase --url harbour.example.org/512/a --reason Order --by registrar --yes --json
  varies: [erasure]
  answer:
    exit: 0
    body:
      erasure: '{number}'
      captures: 1
      records: 1
      examples: ['20240311101500 http://harbour.example.org/512/a']
      dependents: 1
      submissions: [later.warc.gz]
      originals: []
      unpurged: '{array}'
- ask: GET /cdx/harbour?url=harbour.example.org/512/*&fl=url,mime
  answer:
    status: 200
    headers: {cache-control: no-cache, content-type: text/plain; charset=utf-8, x-content-type-options: nosniff}
    body: ['http://harbour.example.org/512/b text/plain']
- ask: GET /prometheus
  as: read
  until: ^(?=.*backlog_seconds)(?=.*fixity_overdue)(?=.*lag_entries)(?=.*lag_seconds)(?=.*watched_files)
  answer:
    status: 200
    headers: {content-type: text/plain; version=0.0.4; charset=utf-8, x-content-type-options: nosniff}
    body: [jvm_buffer_count_buffers gauge, jvm_buffer_memory_used_bytes gauge, jvm_buffer_total_capacity_bytes gauge, jvm_memory_committed_bytes
        gauge, jvm_memory_max_bytes gauge, jvm_memory_used_bytes gauge, process_cpu_time_ns_total counter, process_cpu_usage gauge, system_cpu_count
        gauge, system_cpu_usage gauge, system_load_average_1m gauge, warcline_backlog_seconds gauge, warcline_backlog_submissions gauge, warcline_conversions_total
        counter, warcline_failures_total counter, 'warcline_failures_total{kind="damaged"}', 'warcline_failures_total{kind="dead-letter"}', 'warcline_failures_total{kind="refused"}',
      'warcline_failures_total{kind="sync"}', 'warcline_failures_total{kind="unconverted"}', warcline_fixity_bytes_total counter, warcline_fixity_failed_files
        gauge, warcline_fixity_overdue_seconds gauge, warcline_free_bytes gauge, warcline_lag_entries gauge, 'warcline_lag_entries{follower="search"}',
      warcline_lag_events gauge, 'warcline_lag_events{group="captures"}', 'warcline_lag_events{group="convert"}', 'warcline_lag_events{group="election"}',
      'warcline_lag_events{group="index"}', 'warcline_lag_events{group="submissions"}', 'warcline_lag_events{group="writer"}', warcline_lag_seconds
        gauge, 'warcline_lag_seconds{group="captures"}', 'warcline_lag_seconds{group="convert"}', 'warcline_lag_seconds{group="election"}', 'warcline_lag_seconds{group="index"}',
      'warcline_lag_seconds{group="submissions"}', 'warcline_lag_seconds{group="writer"}', warcline_received_bytes_total counter, warcline_records_total
        counter, warcline_released_total counter, warcline_revisits_total counter, warcline_saved_bytes_total counter, warcline_submissions_total
        counter, warcline_warnings_total counter, warcline_watched_files gauge, 'warcline_watched_files{collection="watched",state="skipped"}',
      'warcline_watched_files{collection="watched",state="taken"}', 'warcline_watched_files{collection="watched",state="waiting"}', '...']
