import { QRCodeSVG } from "qrcode.react";

/** Fills its container's width. */
export function Qr({ link, label }: { link: string; label: string }) {
  return (
    <QRCodeSVG
      value={link}
      title={label}
      marginSize={2}
      fgColor="#201539"
      style={{ display: "block", width: "100%", height: "auto", borderRadius: "var(--radius)" }}
    />
  );
}
