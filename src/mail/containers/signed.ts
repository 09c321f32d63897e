import { type AsnType, Constructed, fromBER, ObjectIdentifier, OctetString } from "asn1js";
import { encrypted, type Reader } from "./reader.ts";

const SIGNED_DATA = "1.2.840.113549.1.7.2";

const at = (node: AsnType | undefined, ...path: number[]): AsnType | undefined =>
  path.reduce((parent, index) => (parent instanceof Constructed ? parent.valueBlock.value[index] : undefined), node);

/** RFC 5652 section 5: the mail is the content that was signed. The password vouches for it, so the signature is not checked. */
export const read: Reader = async (bytes, room) => {
  room.take(bytes.length);
  const { result } = fromBER(bytes);
  const [kind, content] = [at(result, 0), at(result, 1, 0, 2, 1, 0)];
  if (kind instanceof ObjectIdentifier && kind.getValue() !== SIGNED_DATA) throw encrypted();
  if (!(content instanceof OctetString)) throw new Error("No content");
  return [{ type: "", standsFor: "mail", bytes: Buffer.from(content.getValue()) }];
};
