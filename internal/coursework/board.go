package coursework

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/store"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/store/failure"
)

const (
	// MaxPosts and MaxPostedBytes bound what one member has on the board.
	MaxPosts       = 20
	MaxPostedBytes = 1_000_000_000
	// MaxPostsEver bounds a member's record, which keeps the posts that were taken down.
	MaxPostsEver = 200

	boardVersion = "1"
	takenDown    = "taken-down"
)

// Post is a file or folder that a member has sent to the board.
type Post struct {
	v1alpha1.Parcel
	Title string `json:"title"`
	// Name is that of the file or folder.
	Name string    `json:"name"`
	At   time.Time `json:"at"`
}

// Pinned is a post that is on the board.
type Pinned struct {
	Post
	Author class.Member
}

// Key names the post in the class.
func (p Pinned) Key() string { return p.Author.ID + "-" + p.ID }

// Place is where its files are.
func (p Pinned) Place() store.Place { return store.SentPlace(p.Author.Ref(), p.ID) }

// Board is the posts of those who are in the class, newest first.
type Board []Pinned

// BoardOf is what students can see and copy: AllPosts, or nothing while sharing is off.
func BoardOf(ctx context.Context, cache, live client.Reader, classroom *v1alpha1.QiskitClassroom) (Board, error) {
	if !classroom.Spec.Sharing {
		return nil, nil
	}
	return AllPosts(ctx, cache, live, classroom)
}

// AllPosts reads the records from cache, and what was taken down from live.
func AllPosts(ctx context.Context, cache, live client.Reader, classroom *v1alpha1.QiskitClassroom) (board Board, _ error) {
	records, err := RecordsOf(ctx, cache, classroom)
	if err != nil {
		return nil, err
	}
	removals, err := loadRemovals(ctx, live, classroom)
	if err != nil {
		return nil, err
	}
	for _, member := range class.Everyone(classroom) {
		var posts []Post
		_ = decodeKey(records[member.ID], postsKey, &posts) // Its author is told when they next post.
		for _, post := range posts {
			if pinned := (Pinned{post, member}); removals.Data[pinned.Key()] == "" {
				board = append(board, pinned)
			}
		}
	}
	slices.SortFunc(board, func(a, b Pinned) int { return cmp.Or(b.At.Compare(a.At), cmp.Compare(a.ID, b.ID)) })
	return board, nil
}

// Find fails for a post that was taken down.
func (b Board) Find(key string) (Pinned, error) {
	if i := slices.IndexFunc(b, func(post Pinned) bool { return post.Key() == key }); i >= 0 {
		return b[i], nil
	}
	return Pinned{}, failure.New(v1alpha1.ReasonNotOffered, "That post is no longer on the board.")
}

// CheckPost says why a member cannot post now.
func (b Board) CheckPost(member class.Member, record *corev1.Secret) error {
	var ever []Post
	if err := decodeKey(record, postsKey, &ever); err != nil {
		return err
	}
	count, bytes := 0, int64(0)
	for _, post := range b {
		if post.Author.ID == member.ID {
			count, bytes = count+1, bytes+post.Bytes
		}
	}
	switch {
	case !member.Classroom.Spec.Sharing:
		return failure.New(v1alpha1.ReasonNotOffered, "Sharing is off in this class.")
	case len(ever) >= MaxPostsEver:
		return failure.New(v1alpha1.ReasonTooLarge, "One person can post %d times in a class, and that has been reached.", MaxPostsEver)
	case count >= MaxPosts || bytes >= MaxPostedBytes:
		return failure.New(v1alpha1.ReasonTooLarge, "One person can have %d posts, or %d GB, on the board. Take one down first.", MaxPosts, MaxPostedBytes/1_000_000_000)
	default:
		return nil
	}
}

// TakeDown hides a post for good. The caller then removes its files. The client must not read from a cache.
func TakeDown(ctx context.Context, c client.Client, post Pinned) error {
	classroom := post.Author.Classroom
	return class.RetryRaces(func() error {
		removals, err := loadRemovals(ctx, c, classroom)
		if err != nil {
			return err
		}
		removals.Data[post.Key()], removals.OwnerReferences = takenDown, []metav1.OwnerReference{classroom.OwnerReference()}
		if removals.UID == "" {
			return c.Create(ctx, removals)
		}
		return c.Update(ctx, removals)
	})
}

// loadRemovals returns the ConfigMap that has a key for each post that was taken down. It is apart from the records, since the console may write no Secret.
func loadRemovals(ctx context.Context, c client.Reader, classroom *v1alpha1.QiskitClassroom) (*corev1.ConfigMap, error) {
	key, removals := client.ObjectKey{Namespace: classroom.Namespace, Name: classroom.BoardName()}, &corev1.ConfigMap{}
	switch err := c.Get(ctx, key, removals); {
	case apierrors.IsNotFound(err):
		return &corev1.ConfigMap{
			ObjectMeta: metav1.ObjectMeta{Namespace: key.Namespace, Name: key.Name, Labels: RecordSelector(classroom)}, Data: map[string]string{versionKey: boardVersion},
		}, nil
	case err != nil:
		return nil, err
	case removals.Labels[v1alpha1.LabelComponent] != v1alpha1.ComponentCoursework:
		return nil, fmt.Errorf("the ConfigMap %q has the name of the class's board, and is something else; rename it", key.Name)
	case removals.Data[versionKey] != boardVersion:
		return nil, fmt.Errorf("the ConfigMap %q has version %.10q of its format, and this release reads version %s; upgrade", key.Name, removals.Data[versionKey], boardVersion)
	default:
		return removals, nil
	}
}
