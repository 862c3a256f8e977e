# The signature gives the text.
- command: "{{>restart-kubelet}}"
  risk: disrupts
