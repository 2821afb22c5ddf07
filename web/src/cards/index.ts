export { CardBack, CardFace, SuitMark } from "./Card";
