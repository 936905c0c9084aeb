version: 2
project_name: ballmaze
before:
  hooks:
    - go run ./cmd/site site
builds:
  - main: ./cmd/ballmaze
    env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X github.com/ballmaze/ballmaze/internal/cli.version={{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"
archives:
  - id: program
    format_overrides:
      - goos: windows
        formats: [zip]
    files: [LICENSE, README.md, CHANGELOG.md, docs/*, examples/*]
  - id: site
    meta: true
    name_template: "{{ .ProjectName }}_{{ .Version }}_site"
    formats: [zip]
    files: [LICENSE, site]
changelog:
  disable: true
release:
  github:
    owner: ballmaze
    name: ballmaze
