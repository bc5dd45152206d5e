# The chart puts the labels of its own services in each selector. docs/how-to/operate/monitor.md says what to do on each alert.
groups:
  - name: warcline
    rules:
      - alert: WarclineServiceDown
        expr: (count(max by (service) (up{OURS}) == 1) or vector(0)) < 4
        for: 10m
        labels: {severity: critical}
        annotations: {summary: One of Warcline's four services has no replica that answers}
      - alert: WarclineBehind
        expr: max by (group) (warcline_lag_seconds{OURS,group!="convert"}) > 1800
        for: 15m
        labels: {severity: warning}
        annotations: {summary: "The group {{ $labels.group }} is over 30 minutes behind"}
      - alert: WarclineConversionBehind
        expr: max(warcline_lag_seconds{OURS,group="convert"}) > 86400
        for: 15m
        labels: {severity: warning}
        annotations: {summary: Conversion is over a day behind}
      - alert: WarclineFollowerBehind
        expr: sum by (follower) (min_over_time(warcline_lag_entries{OURS}[1h])) > 0
        labels: {severity: warning}
        annotations: {summary: "The {{ $labels.follower }} has not caught up for an hour"}
      - alert: WarclineSubmissionStalled
        expr: max(warcline_backlog_seconds{OURS}) > 7200
        labels: {severity: critical}
        annotations: {summary: A submission has been in incoming/ for over two hours}
      - alert: WarclineDiskLow
        expr: warcline_free_bytes{OURS} < 5e9
        for: 15m
        labels: {severity: warning}
        annotations: {summary: "{{ $labels.pod }} has under 5 GB free for uploads"}
      - alert: WarclineNeedsAPerson
        expr: sum by (kind) (increase(warcline_failures_total{OURS,kind!="unconverted"}[1h])) > 0
        labels: {severity: warning}
        annotations: {summary: "There were failures of the kind {{ $labels.kind }}"}
      - alert: WarclineUnattended
        expr: max by (collection) (warcline_concerns{OURS}) > 0
        for: 1h
        labels: {severity: warning}
        annotations: {summary: "Something in the collection {{ $labels.collection }} has needed a person for an hour"}
      - alert: WarclineManyRefusals
        expr: sum(rate(warcline_refused_requests_total{OURS}[15m])) > 5
        for: 30m
        labels: {severity: warning}
        annotations: {summary: Over 5 requests a second are being refused}
      - alert: WarclineFixityFailed
        expr: sum(warcline_fixity_failed_files{OURS}) > 0
        labels: {severity: critical}
        annotations: {summary: Stored files have changed or are missing}
      - alert: WarclineFixityOverdue
        expr: max(warcline_fixity_overdue_seconds{OURS}) > 30 * 86400
        labels: {severity: warning}
        annotations: {summary: Fixity checks are over 30 days behind their schedule}
