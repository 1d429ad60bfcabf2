package coursework

import (
	"io/fs"
	"path"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
)

// maxFolder leaves room, in the bytes that a name may have, for those of the feedback's folder and of a fresh copy.
const maxFolder = 100

// TidyFolder makes of what was typed the name of an assignment's folder, which must do on Windows too.
func TidyFolder(typed string) (string, error) {
	switch folder := strings.TrimRight(class.Tidy(typed), "/"); {
	case folder == "":
		return "", class.Refuse("Give the folder a name, like ps1.")
	case len(folder) > maxFolder || !utf8.ValidString(folder):
		return "", class.Refuse("The folder's name is too long. It can have %d plain letters, or fewer with accents.", maxFolder)
	case strings.ContainsAny(folder, `/\:*?"<>|`) || folder != strings.Trim(folder, ". "):
		return "", class.Refuse(`%q cannot be a folder's name. Leave out / \ : * ? " < > | and a dot at either end.`, folder)
	default:
		return folder, nil
	}
}

// TidyPath makes of what was typed, or copied from JupyterLab, a path as seen from the home.
func TidyPath(typed string) (string, error) {
	const maxPath = 1024
	tidy := strings.TrimSpace(typed) + "/"
	for _, home := range []string{v1alpha1.HomePath + "/", "~/"} {
		tidy = strings.TrimPrefix(tidy, home)
	}
	tidy = strings.Trim(path.Clean(tidy), "/")
	if tidy == "" || tidy == "." || !fs.ValidPath(tidy) || len(tidy) > maxPath {
		return "", class.Refuse("Name one file or folder of the playground, like course/week1. In JupyterLab, right-click it and choose Copy Path.")
	}
	return tidy, nil
}

// TidyTitle is for a post.
func TidyTitle(typed string) (string, error) {
	const maxTitle = 100
	title := class.Tidy(typed)
	if title == "" || utf8.RuneCountInString(title) > maxTitle {
		return "", class.Refuse("Give the post a title of at most %d characters.", maxTitle)
	}
	return title, nil
}

// FolderFor is where a part of an assignment goes in a home. Only the material is in the folder that is collected.
func FolderFor(part v1alpha1.Part, folder string) string {
	return folder + map[v1alpha1.Part]string{v1alpha1.PartFreshCopy: "-fresh", v1alpha1.PartFeedback: "-feedback"}[part]
}

// CollectedName is that of the zip, or the folder, that has a class's work.
func CollectedName(assignment *v1alpha1.QiskitAssignment) string {
	return assignment.Spec.Folder + "-collected"
}

// PostFolder is where a copy of a post goes. Its first word keeps a classmate's title from naming a folder that programs read, such as a package's.
func PostFolder(title string) string {
	const maxLetters = 40
	words := []rune(strings.Join(strings.FieldsFunc(title, func(r rune) bool { return !unicode.In(r, unicode.L, unicode.M, unicode.N) }), "-"))
	return strings.TrimRight("board-"+string(words[:min(len(words), maxLetters)]), "-")
}
