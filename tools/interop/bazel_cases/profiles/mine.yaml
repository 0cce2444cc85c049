extends: roomy.yaml
