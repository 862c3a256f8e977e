# yaml-language-server: $schema=../../dist/signature.schema.json
formatVersion: 1
id: billing.importer-scaled-down
severity: warning
scope: object
match:
  - kind: Deployment
    fields:
      metadata.name: invoice-importer
      spec.replicas: 0
    confidence: confirmed
# A Deployment with no replicas is healthy, which by default would end the match.
resolvedBy: []
title: The invoice importer is scaled to zero
cause: It is stopped for each month's closing, and was not started again. Invoices queue up meanwhile.
checks:
  - text: Make sure that the closing has ended.
fixes:
  - text: Start it.
    command: kubectl -n {{namespace}} scale {{workload}} --replicas=1
examples:
  fires:
    - |
      NAME               READY   UP-TO-DATE   AVAILABLE   AGE
      invoice-importer   0/0     0            0           90d
  quiet:
    - |
      NAME               READY   UP-TO-DATE   AVAILABLE   AGE
      invoice-importer   1/1     1            1           90d
