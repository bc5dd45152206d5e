# Recorded from the release 49548f9. See docs/compatibility.md.
groups: [warcline.captures, warcline.convert, warcline.election, warcline.index, warcline.submissions, warcline.writer, '...']
warcline.archived:
  cleanup.policy: delete
  retention.ms: '-1'
  max.message.bytes: '8388608'
  partitions: 2
  events:
  - key: arrivals {custody}
    value: {kind: end, formatVersion: 1, collection: arrivals, submission: '{custody}', generation: 1, file: custody-cc149190adc1b5a712d4cb05-1.warc.gz,
      records: 3}
  - key: harbour org,example,harbour)/512/a
    value:
      kind: erased
      formatVersion: 1
      collection: harbour
      record:
        kind: record
        formatVersion: 1
        collection: harbour
        submission: '{later}'
        ordinal: 7
        generation: 3
        file: later-24876565173c182c7005caed-3.warc.gz
        offset: '{number}'
        length: '{number}'
        type: response
        id: <urn:uuid:00000000-0000-0006-0000-000000000007>
        url: http://harbour.example.org/512/a
        capture: {key: 'org,example,harbour)/512/a', timestamp: '20240311101500', mime: text/plain, status: 200, digest: 2DKTJ2YQ2CTBPYXB7WYSML7AK2X4NH67}
        sha256: dc205c0de90d9d80f4917ae2d7b098eb996405cba2260eddbc21caf1921ffed1
  - key: copy org,example,harbour)/index.html
    value:
      kind: record
      formatVersion: 1
      collection: copy
      submission: '{second}'
      ordinal: 5
      generation: 2
      file: second-73b0ee5f53eaf3c3b4a29f41-2.warc.gz
      offset: '{number}'
      length: '{number}'
      type: revisit
      id: <urn:uuid:00000000-0000-0002-0000-000000000005>
      url: http://harbour.example.org/index.html
      capture: {key: 'org,example,harbour)/index.html', timestamp: '20240307101500', mime: warc/revisit, status: 200, digest: TAXUNCFP527TPWOI7Y2UUOR6XKO67RMA}
      refersTo: {notModified: false, url: 'http://harbour.example.org/', timestamp: '20240305101500', digest: 'sha1:TAXUNCFP527TPWOI7Y2UUOR6XKO67RMA'}
  - key: arrivals org,example,harbour)/tides.txt
    value:
      kind: record
      formatVersion: 1
      collection: arrivals
      submission: '{custody}'
      ordinal: 1
      generation: 1
      file: custody-cc149190adc1b5a712d4cb05-1.warc.gz
      offset: '{number}'
      length: '{number}'
      type: revisit
      id: <urn:uuid:00000000-0000-0005-0000-000000000001>
      url: http://harbour.example.org/tides.txt
      capture: {key: 'org,example,harbour)/tides.txt', timestamp: '20240310101500', mime: warc/revisit, status: 200, digest: Y73HRJXLMOJEOW5G3H422L45YK2HTP7I}
      sha256: 785cab3cd41148e95ddbec3ceaacb4e3a1d831084b01507ed9eabe75de182b47
      lender: '20240309101500'
  - key: arrivals org,example,harbour)/news.txt
    value:
      kind: record
      formatVersion: 1
      collection: arrivals
      submission: '{custody}'
      ordinal: 2
      generation: 1
      file: custody-cc149190adc1b5a712d4cb05-1.warc.gz
      offset: '{number}'
      length: '{number}'
      type: response
      id: <urn:uuid:00000000-0000-0005-0000-000000000002>
      url: http://harbour.example.org/news.txt
      capture: {key: 'org,example,harbour)/news.txt', timestamp: '20240310101500', mime: text/plain, status: 200, digest: IOBT2ASKXJ36QJ6N23HOPYR6F4VE4LVJ}
      sha256: 9f1eab40ef3091a3acbbb8641c6f108eb649ac06610251b07d8794a30f6be043
  - key: copy {first}
    value: {kind: record, formatVersion: 1, collection: copy, submission: '{first}', ordinal: 1, generation: 1, file: first-2610119c464811f4354e116a-1.warc.gz,
      offset: '{number}', length: '{number}', type: request, id: '<urn:uuid:00000000-0000-0000-0000-000000000001>', url: 'http://harbour.example.org/'}
  - key: arrivals {custody}
    value: {kind: record, formatVersion: 1, collection: arrivals, submission: '{custody}', ordinal: 0, generation: 1, file: custody-cc149190adc1b5a712d4cb05-1.warc.gz,
      offset: '{number}', length: '{number}', type: warcinfo, id: '<urn:uuid:00000000-0000-0005-0000-000000000000>'}
  - key: copy {withdrawn}
    value: {kind: record, formatVersion: 1, collection: copy, submission: '{withdrawn}', ordinal: 1, generation: 2, file: withdrawn-86c7e05178dd1fed008cd82c-2.warc.gz,
      offset: '{number}', length: '{number}', type: erased}
  - key: 'arrivals #released {custody}'
    value: {kind: released, formatVersion: 1, collection: arrivals, submission: '{custody}'}
  - key: '*'
    value: {kind: replay-end, formatVersion: 1, collection: '*', replay: '{uuid}'}
  - key: arrivals
    value: {kind: replay-start, formatVersion: 1, collection: arrivals, replay: '{uuid}'}
  - '...'
warcline.captures:
  cleanup.policy: delete
  retention.ms: '-1'
  max.message.bytes: '8388608'
  partitions: 2
  events:
  - {key: published}
  - '...'
warcline.dead-letters:
  cleanup.policy: delete
  retention.ms: '2592000000'
  max.message.bytes: '8388608'
  partitions: 1
  events:
  - key: any
    headers: [warcline-length, warcline-offset, warcline-partition, warcline-reason, warcline-topic, '...']
  - '...'
warcline.derived:
  cleanup.policy: delete
  retention.ms: '-1'
  max.message.bytes: '8388608'
  partitions: 2
  events:
  - key: arrivals {custody}
    value: {formatVersion: 1, collection: arrivals, submission: '{custody}', ordinal: 2, type: metadata, id: '<urn:uuid:{uuid}>', contentType: application/ld+json,
      file: custody-cc149190adc1b5a712d4cb05-1-00000000-1.warc.gz, offset: '{number}', length: '{number}'}
  - key: arrivals {custody}
    value: {formatVersion: 1, collection: arrivals, submission: '{custody}', ordinal: 2, type: conversion, id: '<urn:uuid:{uuid}>', rule: plain-to-text,
      ruleVersion: 1, contentType: text/plain; charset=utf-8, file: custody-cc149190adc1b5a712d4cb05-1-00000000-1.warc.gz, offset: '{number}',
      length: '{number}'}
  - '...'
warcline.holders:
  cleanup.policy: delete
  retention.ms: '604800000'
  max.message.bytes: '8388608'
  partitions: 2
  events:
  - key: harbour dc205c0de90d9d80f4917ae2d7b098eb996405cba2260eddbc21caf1921ffed1 plain
    value:
      formatVersion: 1
      collection: harbour
      dedupeKey: dc205c0de90d9d80f4917ae2d7b098eb996405cba2260eddbc21caf1921ffed1 plain
      holder:
        submission: '{later}'
        ordinal: 7
        slot: 2b6620027a8fd232
        indexDigest: 2DKTJ2YQ2CTBPYXB7WYSML7AK2X4NH67
        referent: {id: '<urn:uuid:00000000-0000-0006-0000-000000000007>', url: 'http://harbour.example.org/512/a', date: '2024-03-11T10:15:00Z',
          digest: 'sha1:2DKTJ2YQ2CTBPYXB7WYSML7AK2X4NH67'}
      erased: true
  - key: arrivals 785cab3cd41148e95ddbec3ceaacb4e3a1d831084b01507ed9eabe75de182b47 plain
    value:
      formatVersion: 1
      collection: arrivals
      dedupeKey: 785cab3cd41148e95ddbec3ceaacb4e3a1d831084b01507ed9eabe75de182b47 plain
      holder:
        submission: '{early}'
        ordinal: 1
        slot: 7925204dfcf13808
        indexDigest: Y73HRJXLMOJEOW5G3H422L45YK2HTP7I
        referent: {id: '<urn:uuid:00000000-0000-0004-0000-000000000001>', url: 'http://harbour.example.org/tides.txt', date: '2024-03-09T10:15:00Z',
          digest: 'sha1:Y73HRJXLMOJEOW5G3H422L45YK2HTP7I'}
  - '...'
warcline.receipts:
  cleanup.policy: delete
  retention.ms: '2592000000'
  max.message.bytes: '8388608'
  partitions: 2
  events:
  - key: messages
    value: {formatVersion: 1, collection: messages, outcome: accepted, name: named.warc.gz, source: '{folder}/inputs/named.warc.gz', reference: job-17,
      submission: '{named}', records: 2, damage: 0, at: '{time}'}
  - key: uploads
    value: {formatVersion: 1, collection: uploads, outcome: refused, name: letter.txt, cause: '{string}', at: '{time}'}
  - key: messages
    value: {formatVersion: 1, collection: messages, outcome: released, name: named.warc.gz, source: '{folder}/inputs/named.warc.gz', submission: '{named}',
      records: 2, damage: 0, file: named-8d22a35c414725f07ab14be0-1.warc.gz, at: '{time}'}
  - key: arrivals
    value: {formatVersion: 1, collection: arrivals, outcome: released, name: custody.warc.gz, submission: '{custody}', records: 3, damage: 0,
      file: custody-cc149190adc1b5a712d4cb05-1.warc.gz, at: '{time}'}
  - '...'
warcline.records:
  cleanup.policy: delete
  retention.ms: '86400000'
  max.message.bytes: '8388608'
  partitions: 2
  events:
  - key: arrivals 785cab3cd41148e95ddbec3ceaacb4e3a1d831084b01507ed9eabe75de182b47 plain
    value:
      formatVersion: 1
      collection: arrivals
      submission: '{custody}'
      ordinal: 1
      records: 3
      type: response
      file: incoming/3db64576-40e2-4d83-93b5-e9d5f3e8b0a0.submitted
      offset: '{number}'
      length: '{number}'
      candidate:
        dedupeKey: 785cab3cd41148e95ddbec3ceaacb4e3a1d831084b01507ed9eabe75de182b47 plain
        size: 623
        slot: fd284c2d1d9e6359
        mayBeRevisit: true
        indexDigest: Y73HRJXLMOJEOW5G3H422L45YK2HTP7I
        referent: {id: '<urn:uuid:00000000-0000-0005-0000-000000000001>', url: 'http://harbour.example.org/tides.txt', date: '2024-03-10T10:15:00Z',
          digest: 'sha1:Y73HRJXLMOJEOW5G3H422L45YK2HTP7I'}
      settlesFrom: 0
  - key: 'arrivals {custody} #whole'
    value: {formatVersion: 1, collection: arrivals, submission: '{custody}', ordinal: 0, records: 3, type: warcinfo, file: incoming/3db64576-40e2-4d83-93b5-e9d5f3e8b0a0.submitted,
      offset: '{number}', length: '{number}'}
  - '...'
warcline.state:
  cleanup.policy: compact
  retention.ms: '-1'
  max.message.bytes: '8388608'
  partitions: 1
  events:
  - key: replayed
    value: {formatVersion: 1, replay: '{uuid}', at: '{time}'}
  - '...'
warcline.submissions:
  cleanup.policy: delete
  retention.ms: '-1'
  max.message.bytes: '8388608'
  partitions: 2
  events:
  - key: any
    value: {path: '{folder}/inputs/named.warc.gz', reference: job-17, derive: false}
  - {key: any}
  - '...'
warcline.verdicts:
  cleanup.policy: delete
  retention.ms: '86400000'
  max.message.bytes: '8388608'
  partitions: 2
  events:
  - key: arrivals {custody}
    value:
      formatVersion: 1
      collection: arrivals
      submission: '{custody}'
      ordinal: 1
      settlesFrom: 0
      records: 3
      original:
        submission: '{early}'
        ordinal: 1
        slot: 7925204dfcf13808
        indexDigest: Y73HRJXLMOJEOW5G3H422L45YK2HTP7I
        referent: {id: '<urn:uuid:00000000-0000-0004-0000-000000000001>', url: 'http://harbour.example.org/tides.txt', date: '2024-03-09T10:15:00Z',
          digest: 'sha1:Y73HRJXLMOJEOW5G3H422L45YK2HTP7I'}
  - key: arrivals {custody}
    value: {formatVersion: 1, collection: arrivals, submission: '{custody}', ordinal: 2, settlesFrom: 2, records: 3}
  - '...'
