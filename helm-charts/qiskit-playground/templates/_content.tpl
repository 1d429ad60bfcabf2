{{/* The init container that merges the course repository into the home. */}}
{{- define "playground.contentContainer" -}}
{{- $content := .Values.content -}}
name: content
{{ include "playground.containerSettings" . }}
args: [sh, -c, {{ .Files.Get "files/sync_content.sh" | toJson }}]
env:
  - {name: HOME, value: /home/jovyan}
  - {name: CONTENT_REPOSITORY, value: {{ toJson $content.repository }}}
  - {name: CONTENT_PATH, value: {{ $content.path | default ($content.repository | base | trimSuffix ".git") | toJson }}}
  {{- with $content.ref }}
  - {name: CONTENT_REF, value: {{ toJson . }}}
  {{- end }}
resources: {{ include "playground.resources" (list . .Values.resources) }}
volumeMounts:
  - {name: home, mountPath: /home/jovyan}
  - {name: content-attempt, mountPath: /attempt}
{{- end }}
