import protobuf from "protobufjs";
import { ok, refuse, type Result } from "@/lib/contracts/result";
import type { OtlpReceipt, OtlpStatus } from "@/lib/contracts/routes/otlp-routes";

/** OTLP's messages, with only the fields that Obligo uses. The others are skipped unread. */
const SCHEMA = `
  syntax = "proto3";
  message Export { repeated ResourceSpans resource_spans = 1; }
  message ResourceSpans { Resource resource = 1; repeated ScopeSpans scope_spans = 2; }
  message Resource { repeated KeyValue attributes = 1; }
  message ScopeSpans { repeated Span spans = 2; }
  message Span {
    bytes trace_id = 1; bytes span_id = 2; bytes parent_span_id = 4; string name = 5; int32 kind = 6;
    fixed64 start_time_unix_nano = 7; fixed64 end_time_unix_nano = 8;
    repeated KeyValue attributes = 9; uint32 dropped_attributes_count = 10;
    repeated Link links = 13; SpanStatus status = 15; fixed32 flags = 16;
  }
  message Link { bytes trace_id = 1; bytes span_id = 2; }
  message SpanStatus { string message = 2; int32 code = 3; }
  message KeyValue { string key = 1; AnyValue value = 2; }
  message AnyValue {
    oneof value {
      string string_value = 1; bool bool_value = 2; int64 int_value = 3; double double_value = 4;
      ArrayValue array_value = 5; KeyValueList kvlist_value = 6; bytes bytes_value = 7;
    }
  }
  message ArrayValue { repeated AnyValue values = 1; }
  message KeyValueList { repeated KeyValue values = 1; }

  message Receipt { PartialSuccess partial_success = 1; }
  message PartialSuccess { int64 rejected_spans = 1; string error_message = 2; }
  message Status { string message = 2; }`;

let root: protobuf.Root | undefined;
const typeOf = (name: string): protobuf.Type => (root ??= protobuf.parse(SCHEMA).root).lookupType(name);

/** Two bytes make a message, so a limit on bytes alone would let one export make millions. */
class CountingReader extends protobuf.BufferReader {
  fieldsLeft = 0;

  override tag(): number {
    if (--this.fieldsLeft < 0) throw new RangeError("too many fields");
    return super.tag();
  }
}

/** An export in its JSON form, but with ids as bytes; null if it has more fields than it may. */
export function decodeProtobuf(bytes: Buffer, maxFields: number): Result<object | null> {
  const type = typeOf("Export");
  const reader = Object.assign(new CountingReader(bytes), { fieldsLeft: maxFields, discardUnknown: true });
  try {
    return ok(type.toObject(type.decode(reader), { longs: String }));
  } catch (error) {
    if (reader.fieldsLeft < 0) return ok(null);
    const cause = error instanceof Error ? error.message : String(error);
    return refuse("invalid-request", `The body is not an OTLP export of traces in protobuf: ${cause}.`);
  }
}

export function encodeProtobuf(reply: OtlpReceipt | OtlpStatus): Uint8Array<ArrayBuffer> {
  const type = typeOf("message" in reply ? "Status" : "Receipt");
  return Uint8Array.from(type.encode(type.fromObject(reply)).finish());
}
