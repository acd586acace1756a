-- AlterTable
ALTER TABLE "people" ADD COLUMN     "issuer" TEXT,
ADD COLUMN     "provider_groups" TEXT[] DEFAULT ARRAY[]::TEXT[],
ADD COLUMN     "subject" TEXT;

-- AlterTable
ALTER TABLE "sign_ins" ADD COLUMN     "issuer" TEXT;

-- CreateTable
CREATE TABLE "sign_on_mappings" (
    "account_id" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "mapping" JSONB NOT NULL,
    "saved_by" JSONB NOT NULL,
    "saved_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "sign_on_mappings_pkey" PRIMARY KEY ("account_id")
);

-- CreateTable
CREATE TABLE "removals" (
    "account_id" TEXT NOT NULL,
    "person_id" TEXT NOT NULL,
    "removed_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "removals_pkey" PRIMARY KEY ("account_id","person_id")
);

-- CreateIndex
CREATE UNIQUE INDEX "people_issuer_subject_key" ON "people"("issuer", "subject");

-- AddForeignKey
ALTER TABLE "removals" ADD CONSTRAINT "removals_person_id_fkey" FOREIGN KEY ("person_id") REFERENCES "people"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- Invariants, repeated here so that a fault in the application cannot break them -------------------------

ALTER TABLE "people" ADD CONSTRAINT "people_whole_link" CHECK (("issuer" IS NULL) = ("subject" IS NULL));
ALTER TABLE "people" ADD CONSTRAINT "people_link_or_password" CHECK (
  "subject" IS NULL OR "password_hash" IS NULL OR "owner"
);
