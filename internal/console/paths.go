package console

import "github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"

func assignmentPath(classroom *v1alpha1.QiskitClassroom, assignment *v1alpha1.QiskitAssignment) string {
	return classPath(classroom) + "/assignments/" + assignment.Name
}

func classPath(classroom *v1alpha1.QiskitClassroom) string {
	return "/classes/" + classroom.Namespace + "/" + classroom.Name
}

func studentPath(classroom *v1alpha1.QiskitClassroom, id string) string {
	return classPath(classroom) + "/students/" + id
}

func labPath(classroom *v1alpha1.QiskitClassroom, id string) string {
	return "/lab/" + classroom.Namespace + "/" + classroom.Name + "/" + id
}
