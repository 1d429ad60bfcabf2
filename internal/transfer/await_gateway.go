package transfer

import (
	"context"
	"net"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/store/failure"
)

// gatewayPatience outlasts the time in which the network policies do not know a new pod yet.
const gatewayPatience = 45 * time.Second

// awaitGateway comes before restic, which does not retry its first request.
func awaitGateway(ctx context.Context, address string) error {
	var refusal error
	err := wait.PollUntilContextTimeout(ctx, 500*time.Millisecond, gatewayPatience, true, func(context.Context) (bool, error) {
		var connection net.Conn
		if connection, refusal = net.DialTimeout("tcp", address, 2*time.Second); refusal == nil {
			connection.Close()
		}
		return refusal == nil, nil
	})
	if err != nil && refusal != nil {
		return failure.Unreachable("through its gateway: " + refusal.Error())
	}
	return err
}
