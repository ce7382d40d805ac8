package files

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Find lists the warriors at the paths. A file or "lib:NAME" is listed as given. A folder is searched,
// with its subfolders, for .red and .rc files in any letter case, which are listed in sorted order;
// hidden files and folders inside it, and links to folders, are passed over.
//
// Find returns all that it found, with a joined error for the rest. A folder without warriors is an error.
func Find(paths ...string) ([]string, error) {
	found, problems := find(paths)
	return found, errors.Join(problems...)
}

func find(paths []string) (found []string, problems []error) {
	for _, path := range paths {
		if IsLibrary(path) {
			if _, err := readLibrary(path); err != nil {
				problems = append(problems, err)
			} else {
				found = append(found, path)
			}
			continue
		}
		switch info, err := os.Stat(path); {
		case err != nil:
			problems = append(problems, pathError(path, err))
		case info.IsDir():
			inside, errs := search(path)
			found, problems = append(found, inside...), append(problems, errs...)
		default:
			found = append(found, path)
		}
	}
	return found, problems
}

func search(folder string) (found []string, problems []error) {
	// The separator makes the walk enter a folder that is given through a link.
	root := filepath.Clean(folder) + string(filepath.Separator)
	_ = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			problems = append(problems, pathError(path, err))
		case path != root && strings.HasPrefix(entry.Name(), "."):
			// Such as .git, and the ._name.red that macOS leaves beside each file in an archive.
			if entry.IsDir() {
				return filepath.SkipDir
			}
		case !entry.IsDir() && hasWarriorExtension(path):
			if IsLibrary(path) {
				path = "." + string(filepath.Separator) + path
			}
			found = append(found, path)
		}
		return nil
	})
	if len(found) == 0 && len(problems) == 0 {
		problems = append(problems, pathError(folder, errors.New("there are no .red or .rc files in this folder")))
	}
	slices.Sort(found)
	return found, problems
}

func hasWarriorExtension(path string) bool {
	extension := filepath.Ext(path)
	return strings.EqualFold(extension, ".red") || strings.EqualFold(extension, ".rc")
}
