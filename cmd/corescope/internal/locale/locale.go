// Package locale silences the errors that Fyne logs, as it starts up, under the C locale.
// It imports so little that it is initialised before Fyne is.
package locale

import "os"

func init() {
	for _, name := range []string{"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"} {
		if value := os.Getenv(name); value != "" {
			if len(value) > 1 && value[:2] == "C." {
				_ = os.Setenv("LANGUAGE", "en") // a failure only leaves the noise
			}
			return
		}
	}
}
