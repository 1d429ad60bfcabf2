package transfer

import (
	"context"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/coursework"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/store"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/store/failure"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/transfer/task"
)

// +kubebuilder:rbac:groups="",resources=configmaps,verbs=get

func notOffered(format string, args ...any) error {
	return failure.New(v1alpha1.ReasonNotOffered, format, args...)
}

// planCoursework decides which parcel a transfer may have. A student may be able to create transfers, so it goes only by what the class has recorded.
func (r *runner) planCoursework(ctx context.Context, p *plan, classroom *v1alpha1.QiskitClassroom) (err error) {
	var member class.Member
	var isMember bool
	if classroom != nil {
		member, isMember = class.MemberWithID(classroom, p.member.ID)
	}
	switch spec := p.transfer.Spec; {
	case !isMember:
		return notOffered("The playground %q is not that of a member of a class, so it has no coursework.", spec.Playground)
	case spec.Send != nil:
		err = r.planSend(ctx, p, member, *spec.Send)
	case spec.Receive != nil:
		err = r.planReceive(ctx, p, member, *spec.Receive)
	default:
		err = r.planGather(ctx, p, member, *spec.Gather)
	}
	if err == nil {
		p.store, err = r.findStore(ctx, p, classroom)
	}
	return err
}

// standingOf fails alike for an assignment that is not released and for one that does not exist, unless staff ask.
func (r *runner) standingOf(ctx context.Context, member class.Member, name v1alpha1.DNSName) (coursework.Standing, error) {
	assignments, err := coursework.AssignmentsOf(ctx, r.client, member.Classroom)
	if err != nil {
		return coursework.Standing{}, err
	}
	assignment := assignments.Named(string(name))
	if assignment == nil || !member.IsStaff && !coursework.IsReleased(assignment, time.Now()) {
		return coursework.Standing{}, notOffered("The class has released no assignment %q.", name)
	}
	record, err := coursework.FindRecord(ctx, r.client, member.Ref())
	return coursework.StandingOf(assignment, member.Student, record), err
}

func (r *runner) planSend(ctx context.Context, p *plan, member class.Member, action v1alpha1.SendAction) error {
	p.place, p.task.Folder = store.SentPlace(member.Ref(), attemptID(p.transfer)), action.Path
	isCollection := coursework.IsCollection(p.transfer)
	switch {
	case !isCollection && !member.IsStaff && class.HasEnded(member.Classroom, p.transfer.CreationTimestamp.Time):
		return notOffered("The class's term has ended.")
	case action.Title != "":
		return r.checkPost(ctx, member)
	case member.IsStaff != (action.Path != ""):
		return notOffered("Students hand in assignments, and staff send folders to hand out.")
	case member.IsStaff:
		return nil
	}
	standing, err := r.standingOf(ctx, member, action.Assignment)
	if err != nil {
		return err
	}
	if p.task.Folder = standing.Assignment.Spec.Folder; !isCollection {
		return standing.CheckHandIn(p.transfer.CreationTimestamp.Time)
	}
	if !standing.IsToBeCollected(time.Now()) {
		return notOffered("The work is not to be collected now.")
	}
	return nil
}

func (r *runner) checkPost(ctx context.Context, member class.Member) error {
	board, err := coursework.BoardOf(ctx, r.client, r.live, member.Classroom)
	if err != nil {
		return err
	}
	record, err := coursework.FindRecord(ctx, r.client, member.Ref())
	if err != nil {
		return err
	}
	return board.CheckPost(member, record)
}

func (r *runner) planReceive(ctx context.Context, p *plan, member class.Member, action v1alpha1.ReceiveAction) error {
	if action.Part == v1alpha1.PartPost {
		board, err := coursework.BoardOf(ctx, r.client, r.live, member.Classroom)
		if err != nil {
			return err
		}
		post, err := board.Find(action.Post)
		if err == nil {
			p.place, p.task.Digest, p.task.Folder = post.Place(), post.Digest, coursework.PostFolder(post.Title)
		}
		return err
	}
	standing, err := r.standingOf(ctx, member, action.Assignment)
	if err != nil {
		return err
	}
	spec := standing.Assignment.Spec
	p.task.Digest, p.task.Folder = spec.Material, coursework.FolderFor(action.Part, spec.Folder)
	p.place = store.MaterialPlace(member.Ref().Classroom, spec.Material)
	if action.Part == v1alpha1.PartFeedback {
		p.task.Digest, p.place = standing.FeedbackDigest(), store.FeedbackPlace(member.Ref(), standing.FeedbackDigest())
	}
	if p.task.Digest == "" {
		return notOffered("The assignment has no such files.")
	}
	return nil
}

func (r *runner) planGather(ctx context.Context, p *plan, member class.Member, action v1alpha1.GatherAction) error {
	classroom := member.Classroom
	if !member.IsStaff || member.Suspend || p.transfer.Namespace != classroom.Namespace {
		return notOffered("Only a staff playground can have the students' work.")
	}
	own, err := r.standingOf(ctx, member, action.Assignment)
	if err != nil {
		return err
	}
	records, err := coursework.RecordsOf(ctx, r.client, classroom)
	p.work = coursework.ForMarking(classroom, own.Assignment, records.Standings(classroom, own.Assignment)).Encode()
	p.task.Folder = coursework.CollectedName(own.Assignment)
	return err
}

// courseworkSecret has a ticket for one parcel. Only a Job that gathers has the store's keys, and its Secret has the list of the work.
func (p *plan) courseworkSecret(ctx context.Context) (_ *corev1.Secret, err error) {
	data := store.Ticket{task.WorkKey: p.work}
	if p.task.Spec.Send != nil {
		data, err = store.TicketToWrite(ctx, p.store.Data, p.place, p.task.Confined)
	} else if p.task.Spec.Receive != nil {
		data, err = store.TicketToRead(ctx, p.store.Data, p.place)
	}
	return &corev1.Secret{Data: data}, err
}

// vouchForParcel names what was sent by where it was allowed to go, since a student may be able to tamper with a Job in their namespace.
func vouchForParcel(transfer *v1alpha1.QiskitTransfer, report task.Report) task.Report {
	switch parcel := report.Result.Parcel; {
	case transfer.Spec.Gather != nil:
	case parcel == nil || !parcel.Digest.IsValid():
		return fatal(v1alpha1.ReasonTransferFailed, "Its pod did not say what it copied. RELATED_IMAGE_TRANSFER must be the operator's own image.")
	case transfer.Spec.Send != nil:
		parcel.ID = attemptID(transfer)
	}
	return report
}
