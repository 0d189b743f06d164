import { Link } from "wouter";
import { Notice } from "../ui/States";

export function SignInHint() {
  return (
    <Notice>
      This browser keeps one card. <Link to="/signin?next=%2Fcards">Sign in</Link> to save it, share
      it and make more.
    </Notice>
  );
}
