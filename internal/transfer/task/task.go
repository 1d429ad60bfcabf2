// Package task is what the operator tells a transfer's Job, and what that reports back.
package task

import (
	"crypto/pbkdf2"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"strings"

	"k8s.io/apimachinery/pkg/types"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// How a Job's pod is set up.
const (
	// Variable holds the encoded Task.
	Variable = "QISKIT_TASK"
	// SecretPrefix is put before each key of the pod's Secret, to make a variable of it. That is the store's Secret,
	// a ticket for one parcel or, for a Job that goes through a gateway, one with TokenKey and the home's own password.
	SecretPrefix = "QISKIT_SECRET_"
	TokenKey     = "token"
	// ManifestPath is where the Secret of a manifest action is mounted, and that of a gather action, which has WorkKey.
	ManifestPath = "/manifest"
	WorkKey      = "work.json.gz"
	// GatewayPort is where a gateway listens.
	GatewayPort = 8000
)

// Task is the work of one Job.
type Task struct {
	Spec v1alpha1.TransferSpec `json:"spec"`
	// UID is the transfer's.
	UID types.UID `json:"uid"`
	// Home is the claim's id. It is empty in a list for a claim that has none.
	Home v1alpha1.HomeID `json:"home,omitempty"`
	// Owner is the name under which the home is backed up or, for a manifest, the class.
	Owner types.NamespacedName `json:"owner"`
	// Confined is set if the transfer comes from another namespace than the store's. Its ids then count only if the bucket has them as Owner's.
	Confined bool `json:"confined,omitempty"`
	// IsGateway has the Job serve the repository to another one, which gets the address in Gateway.
	IsGateway bool   `json:"isGateway,omitempty"`
	Gateway   string `json:"gateway,omitempty"`
	// IsCopy says that the claim holds nothing but a copy, so that a restore may delete from it.
	IsCopy bool `json:"isCopy,omitempty"`
	// Folder is the one that coursework is sent from or brought to, and Digest names the parcel that is received.
	Folder string          `json:"folder,omitempty"`
	Digest v1alpha1.Digest `json:"digest,omitempty"`
}

// Encode writes JSON with no dollar sign in it. The kubelet would expand $(NAME) in a user's path to the value of a key.
func (t Task) Encode() string {
	encoded, _ := json.Marshal(t) // It came from JSON.
	return strings.ReplaceAll(string(encoded), "$", `\u0024`)
}

// NamedHome is the home whose snapshots the action names, which is the claim's own unless it says otherwise.
func (t Task) NamedHome() v1alpha1.HomeID {
	switch {
	case t.Spec.Restore != nil && t.Spec.Restore.Home != "":
		return t.Spec.Restore.Home
	case t.Spec.List != nil && t.Spec.List.Home != "":
		return t.Spec.List.Home
	default:
		return t.Home
	}
}

// GatewayToken is what this transfer's gateway asks for. It is derived, so that the operator and the gateway need share nothing more than the store's Secret.
func (t Task) GatewayToken(storePassword string) string {
	return derive(storePassword, "gateway/"+string(t.UID))
}

// HomePassword opens the repository of NamedHome, and no other. It is a second key there, so this derivation is a stored format.
func (t Task) HomePassword(storePassword string) string {
	return derive(storePassword, "home/"+string(t.NamedHome()))
}

// derive is slow on purpose: a student may see what it gives, and could otherwise try guesses at the store's password quickly.
func derive(password, purpose string) string {
	key, _ := pbkdf2.Key(sha256.New, password, []byte(purpose), 600_000, sha256.Size) // It fails only for other lengths.
	return hex.EncodeToString(key)
}
