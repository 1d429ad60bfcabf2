package submitted

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
)

// Encode makes the list of the largest class fit in a Secret. That lasts only as long as a Job.
func (l List) Encode() []byte {
	var encoded bytes.Buffer
	zipped := gzip.NewWriter(&encoded)
	_ = json.NewEncoder(zipped).Encode(l) // Plain values always encode, and a buffer takes all.
	_ = zipped.Close()
	return encoded.Bytes()
}

// Decode reads what Encode wrote.
func Decode(encoded []byte) (list List, err error) {
	zipped, err := gzip.NewReader(bytes.NewReader(encoded))
	if err == nil {
		err = json.NewDecoder(zipped).Decode(&list)
	}
	return list, err
}
