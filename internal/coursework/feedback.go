package coursework

import (
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/coursework/parcel"
)

// splitFeedback sorts the files by student's id.
func splitFeedback(classroom *v1alpha1.QiskitClassroom, folder string, files []parcel.File) (parts map[string][]parcel.File, strangers []string, _ error) {
	ids := make(map[string]string, 2*len(classroom.Spec.Students))
	for _, student := range classroom.Spec.Students {
		ids[student.ID], ids[class.FoldEmail(student.Email)] = student.ID, student.ID
	}
	parts = map[string][]parcel.File{}
	owners, byOwner := map[string]string{}, feedbackByOwner(folder, files)
	for _, owner := range slices.Sorted(maps.Keys(byOwner)) {
		own := byOwner[owner]
		switch id := ids[class.FoldEmail(path.Base(owner))]; {
		case id == "":
			strangers = append(strangers, path.Base(owner))
		case owners[id] != "":
			return nil, nil, class.Refuse("The folders %.100q and %.100q are for the same student, so nothing was returned. Remove one.", owners[id], owner)
		case parcel.Max.Check(len(own), parcel.SizeOf(own)) != nil:
			return nil, nil, class.Refuse("Nothing was returned, because of the folder %.100q. %v", owner, parcel.Max.Check(len(own), parcel.SizeOf(own)))
		default:
			parts[id], owners[id] = own, owner
		}
	}
	switch {
	case len(parts) > 0:
		return parts, strangers, nil
	case len(strangers) > 0:
		return nil, nil, class.Refuse("No folder is named after a student's id or address, so nothing was returned. There are %s.", parcel.Some(strangers))
	default:
		return nil, nil, class.Refuse("No file is in a folder feedback/STUDENT/%s/, so nothing was returned. One is %.200q.", folder, files[0].Path)
	}
}

// feedbackByOwner finds OWNER/FOLDER/ in a folder named feedback, which is at the top or in the folder that was zipped, or else at the top itself.
// So a zip of a whole course gives away nothing of source/ or autograded/, and nothing in submitted/ passes for feedback.
// The keys are paths, and the files' paths are those below FOLDER.
func feedbackByOwner(folder string, files []parcel.File) map[string][]parcel.File {
	for _, depth := range []int{1, 2, 0} {
		byOwner := map[string][]parcel.File{}
		for _, file := range files {
			names := strings.SplitN(file.Path, "/", depth+3)
			if len(names) == depth+3 && names[depth+1] == folder && (depth == 0 || names[depth-1] == "feedback") {
				owner := path.Join(names[:depth+1]...)
				file.Path = names[depth+2]
				byOwner[owner] = append(byOwner[owner], file)
			}
		}
		if len(byOwner) > 0 {
			return byOwner
		}
	}
	return nil
}
