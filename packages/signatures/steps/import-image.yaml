- text:
    en: To import an image from an archive made by docker save, run this on every node that may run the pod.
    zh: 如需导入 docker save 导出的镜像包，请在所有可能运行该 Pod 的节点上执行。
  command: '{{>import-images}} "${ARCHIVE:?}"'
  host: "{{host}}"
