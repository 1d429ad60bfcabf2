package console

import (
	"net/http"
	"net/url"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// classWait is how long staff wait for a whole class to be told to start or stop. After that they watch it in the table.
const classWait = 5 * time.Second

var errNoPlayground = &refusal{http.StatusConflict, "This student has no playground yet", "It usually takes a few seconds. If it takes longer, the class's table says why."}

// start wakes the playground of the call's student. One that is yet to be made starts by itself.
func (c *Console) start(call *call) error {
	switch {
	case call.studentState().State == stateSuspended:
		return errSuspended
	case call.playground == nil:
		return nil
	default:
		return c.store.annotate(call.ctx, v1alpha1.AnnotationStopped, nil, call.playground)
	}
}

func (c *Console) startStudent(call *call) error { return call.back("starting", c.start(call)) }

func (c *Console) stopStudent(call *call) error {
	return call.back("stopping", c.annotateStudent(call, v1alpha1.AnnotationStopped, v1alpha1.StoppedByStaff))
}

func (c *Console) restartStudent(call *call) error {
	return call.back("restarting", c.annotateStudent(call, v1alpha1.AnnotationRestart, v1alpha1.NewRestartMark()))
}

func (c *Console) annotateStudent(call *call, key, value string) error {
	if call.playground == nil {
		return errNoPlayground
	}
	return c.store.annotate(call.ctx, key, &value, call.playground)
}

func (c *Console) startClass(call *call) error {
	return call.back("starting-all", c.setStopped(call, studentState.CanStart, nil))
}

func (c *Console) stopClass(call *call) error {
	return call.back("stopping-all", c.setStopped(call, studentState.CanStop, new(v1alpha1.StoppedByStaff)))
}

// setStopped writes only to the playgrounds that need it.
func (c *Console) setStopped(call *call, needs func(studentState) bool, value *string) error {
	studentStates, err := c.studentStates(call)
	if err != nil {
		return err
	}
	var playgrounds []*v1alpha1.QiskitPlayground
	for _, s := range studentStates {
		if needs(s) {
			playgrounds = append(playgrounds, s.playground)
		}
	}
	outcome := make(chan error, 1)
	go func() { outcome <- c.store.annotate(call.ctx, v1alpha1.AnnotationStopped, value, playgrounds...) }()
	select {
	case err := <-outcome:
		return err
	case <-time.After(classWait):
		go func() {
			if err := <-outcome; err != nil {
				c.options.Log.Error("Could not reach every playground", "class", call.classroom.Namespace+"/"+call.classroom.Name, "error", err)
			}
		}()
		return nil
	}
}

func (c *Console) restartClass(call *call) error {
	return call.back("restarting-all", c.store.editClass(call, func(classroom *v1alpha1.QiskitClassroom) error {
		metav1.SetMetaDataAnnotation(&classroom.ObjectMeta, v1alpha1.AnnotationRestart, v1alpha1.NewRestartMark())
		return nil
	}))
}

// back ends a change. Unless it failed, it returns with a notice to the student's
// page, or to the view of the table that the form names.
func (c *call) back(notice string, err error) error {
	if err != nil {
		return err
	}
	path, query := classPath(c.classroom), url.Values{"done": {notice}}
	if c.student != nil && !c.r.PostForm.Has("show") {
		path = studentPath(c.classroom, c.student.ID)
	}
	for _, key := range []string{"q", "show", "page"} {
		if value := c.r.PostFormValue(key); value != "" {
			query.Set(key, value)
		}
	}
	return c.redirect(path + "?" + query.Encode())
}
