# For Prometheus 2.42 or later, over the metrics of sql_exporter.yml
groups:
  - name: agentrel
    rules:
      # The words of the page are annotations, so that nothing in them can make it a new alert
      - alert: AgentrelIncident
        expr: max by (host, database, incident, source, tenant, workflow, rule, headline) (sql_agentrel_incident)
        # Long enough for the exporter to restart
        keep_firing_for: 2m
        labels:
          severity: page
        annotations:
          summary: >-
            {{ $labels.headline }}{{ with $labels.workflow }} in {{ . }}{{ end }}{{ with $labels.tenant }} for {{ . }}{{ end }}
          description: >-
            {{ $it := printf "sql_agentrel_incident{host=%q, database=%q, incident=%q}" $labels.host $labels.database $labels.incident }}{{
            with printf "%s or on () last_over_time(%s[1h])" $it $it | query }}{{ . | first | label "detail" }}{{ end }}
          first_step: >-
            {{ $it := printf "sql_agentrel_incident{host=%q, database=%q, incident=%q}" $labels.host $labels.database $labels.incident }}{{
            with printf "%s or on () last_over_time(%s[1h])" $it $it | query }}{{ . | first | label "first_step" }}{{ end }}
          runs: SELECT * FROM agentrel.alert_runs({{ $labels.incident }})

      # A refresh that fails is an incident of its own
      - alert: AgentrelNotRefreshed
        expr: >-
          max by (host, database, source) (time() - sql_agentrel_health{col="refreshed_at"}) > 900
          unless on (host, database, source) sql_agentrel_incident{rule="stale", detail=~"refresh fails.*"}
        for: 5m
        labels:
          severity: page
        annotations:
          summary: Source {{ $labels.source }} has not been refreshed for 15 minutes, so no incident can page
          first_step: Check that the database is up, and that agentrel.refresh() is scheduled.

      - alert: AgentrelNotExported
        expr: absent(sql_agentrel_health) or max(sql_exporter_last_scrape_failed{sql_job="agentrel"}) > 0
        for: 5m
        labels:
          severity: page
        annotations:
          summary: Prometheus gets no figures from agentrel, so no incident can page
          first_step: Read the log of sql_exporter, and check that its role may read a source.

      # A budget that burns now is an incident already
      - alert: AgentrelBudgetSpent
        expr: min by (host, database, source, workflow) (sql_agentrel_budget{col="budget_left"}) < 0
        for: 1h
        labels:
          severity: ticket
        annotations:
          summary: Workflow {{ $labels.workflow }} has spent the error budget of its last 30 days
