version: "2"

run:
  build-tags: [e2e]

linters:
  default: standard
  enable:
    - copyloopvar
    - depguard
    - errorlint
    - forbidigo
    - misspell
    - nolintlint
    - revive
    - unconvert
    - unparam
    - wastedassign
  settings:
    depguard:
      rules:
        only-the-window-uses-the-toolkit:
          files: ["$all", "!**/app/**", "!**/cmd/corescope/**"]
          deny:
            - pkg: fyne.io
              desc: only app and cmd/corescope may import Fyne
            - pkg: github.com/sqweek/dialog
              desc: only app and cmd/corescope may import the dialog library
            - pkg: github.com/corescope/corescope/app
              desc: only cmd/corescope may import the window
    errcheck:
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]
    forbidigo:
      forbid:
        - pattern: ^(fmt\.Print(f|ln)?|print(ln)?|os\.(Exit|Stdout|Stderr)|log\.(Fatal|Print).*)$
          msg: packages under mars and render neither print nor exit
  exclusions:
    rules:
      - linters: [forbidigo]
        path-except: ^(mars|render)/
      - linters: [forbidigo]
        path: (_test\.go|/generate/.*)$

formatters:
  enable: [gofmt]
