apiVersion: v2
name: warcline
description: A streaming preservation pipeline for web archives
type: application
version: 0.2.0
appVersion: 0.2.0
kubeVersion: ">=1.27.0-0"
